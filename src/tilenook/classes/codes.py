"""A pupil's secrets: the personal code that they type, and the token and key that it leads to."""

import hmac
import secrets
from unicodedata import decimal, normalize

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message

# There are no vowels, so no code spells a word, and no two signs look alike.
_ALPHABET = "23456789CDFGHJKMNPQRTVWX"
_LENGTH = 8
# What a sign may be mistaken for, also on a Russian or a Greek keyboard.
_MEANT = str.maketrans("ZSBUO0" + "ВСНКМРТХ" + "ΒΖΗΚΜΝΡΤΧ", "258VQQ" + "8CHKMPTX" + "82HKMNPTX")  # noqa: RUF001
_SYNC_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def printed(code: str) -> str:
    return f"{code[: _LENGTH // 2]}-{code[_LENGTH // 2 :]}"


def scanned(code: str, token: str) -> str:
    """Give what a slip's QR code holds: the code, and as many signs again."""
    more = hmac.digest(token.encode(), b"slip", "sha256")[:_LENGTH]
    return f"{printed(code)}-{''.join(_ALPHABET[byte % len(_ALPHABET)] for byte in more)}"


def is_scanned(signs: str) -> bool:
    """A scanned code is too long to guess, so no limit on guesses has to hold it up."""
    return len(signs) > _LENGTH


def read_code(typed: str) -> str:
    """Take a code or a slip's link, in any case and with anything between the signs."""
    plain = normalize("NFKC", typed.rpartition("#")[2]).upper()
    signs = [str(decimal(sign, sign)) for sign in plain if sign.isalnum() and sign != "ー"]
    if len(signs) not in (_LENGTH, 2 * _LENGTH):
        message = Message("A personal code has {count} letters and digits.", count=_LENGTH)
        raise TilenookError(message, "not-a-code")
    return "".join(signs).translate(_MEANT)


def new_token() -> str:
    return secrets.token_hex(20)


def new_sync_key() -> str:
    """It has the form of the keys that pages make for themselves."""
    return "".join(secrets.choice(_SYNC_ALPHABET) for _ in range(32))


def proof_of(sync_key: str) -> str:
    """Derive a copy's proof as a page does: one block of HKDF with SHA-256 and no salt."""
    extracted = hmac.digest(b"", sync_key.encode(), "sha256")
    return hmac.digest(extracted, b"tilenook sync proof\x01", "sha256").hex()
