"""Encrypted copies of people's collections. The server cannot read what it keeps here."""
