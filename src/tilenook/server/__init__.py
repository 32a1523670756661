"""Serves the app over HTTP."""
