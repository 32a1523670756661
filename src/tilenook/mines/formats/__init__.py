"""The files that Minesweeper players already have."""
