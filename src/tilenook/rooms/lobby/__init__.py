"""Seats, options and rounds, as the facts of a room's own log tell them."""
