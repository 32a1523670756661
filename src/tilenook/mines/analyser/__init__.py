"""Answers about a position that someone has written down, which may be impossible."""
