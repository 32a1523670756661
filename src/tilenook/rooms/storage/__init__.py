"""The database. `upgrades` brings older data to today's form when a server starts."""
