"""What a server allows, beyond the sizes in wire.py. docs/limits.md states these limits."""

GIGABYTES = 20
SPARE_DISK_BYTES = 500_000_000
# What the rows of a copy or a change are counted as, beside its bytes.
ROW_BYTES = 500
KEPT_DAYS = 400
PAGE_CHANGES = 1000
PIECES = 1000
PIECE_SECONDS = 3600
# How often a server looks for changes that came through another.
POLL_SECONDS = 1.0

# Each rate is how many may come from an address at once, and how many more each second.
# A school of 1,000 behind one address can begin on two devices each in the same minute.
NEW_COPY_RATE = (2000, 0.2)
REQUEST_RATE = (20_000, 500.0)
