"""A class that lasts the year: its register, its teachers, its work and its markbook."""
