"""The host that serves the app over HTTP."""
