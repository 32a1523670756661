"""SHA-256 for code that a first move waits for: the engine starts sooner without hashlib."""

import sys

if sys.version_info >= (3, 12):
    from _sha2 import sha256  # type: ignore[import-not-found, unused-ignore]
else:
    from hashlib import sha256

__all__ = ["sha256"]
