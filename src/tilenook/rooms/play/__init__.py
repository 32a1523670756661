"""The games under way in a room, each at a table with a log of its own."""
