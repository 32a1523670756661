"""The long codes in the links to rooms and classes: 79 bits, and no characters that look alike."""

import re
import secrets
from hashlib import sha256

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 16


def new_code() -> str:
    return code_from(secrets.token_hex())


def code_from(secret: str) -> str:
    """Give the same code for the same secret, which cannot be worked out from it."""
    number = int.from_bytes(sha256(secret.encode(errors="replace")).digest())
    base = len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def is_code(text: str) -> bool:
    return bool(re.fullmatch(f"[{_ALPHABET}]{{{_LENGTH}}}", text))
