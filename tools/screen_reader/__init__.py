"""Plays each game through the Orca screen reader. Run `make screen-reader`."""
