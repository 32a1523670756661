"""Reads the names of a class, as they are pasted from a spreadsheet, a document or an e-mail."""
