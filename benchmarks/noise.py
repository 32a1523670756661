"""Pictures that do not compress, as a photograph does not."""

import struct
import zlib
from base64 import b64encode
from random import Random


def noise_picture(seed: int, side: int = 90) -> str:
    """Give a PNG's data URL. The file holds about three bytes for each pixel."""
    chance = Random(seed)
    rows = b"".join(b"\0" + chance.randbytes(3 * side) for _ in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    file = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    )
    return f"data:image/png;base64,{b64encode(file).decode()}"
