"""What can be known from what a player sees. Nothing here is given a layout or a flag."""
