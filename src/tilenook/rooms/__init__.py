"""Playing together. A room is a set of logs of facts in a database, and no server owns it."""
