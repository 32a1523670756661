"""Boards that can be cleared by logic alone."""
