"""Revising a deck across days: when each pair is due, and how well it is known."""
