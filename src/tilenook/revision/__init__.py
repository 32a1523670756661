"""Revising a deck across days: when each pair is due, and whether a typed answer is right."""
