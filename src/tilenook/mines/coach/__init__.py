"""The solver's findings, as a player needs them."""
