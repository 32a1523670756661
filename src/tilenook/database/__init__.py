"""The one database, which rooms and copies share: opening it, its migrations, transactions."""
