"""Drills for each pattern, and from a player's own games."""
