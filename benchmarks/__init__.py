"""Speed and size, each beside its baseline. Run `make bench`."""
