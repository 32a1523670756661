"""Playing together. A room is logs of facts in a database; no server owns one."""
