"""The built web app, as the server sends it and the export writes it."""
