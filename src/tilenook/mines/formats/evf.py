"""EVF, the replays of Metasweeper: versions 0 to 4 are read, and 4 is written."""

from collections.abc import Iterator
from struct import pack

from tilenook import __version__
from tilenook.core.words import Message
from tilenook.mines.formats.playing import Performance
from tilenook.mines.formats.reader import (
    CELL_PIXELS,
    Bytes,
    Event,
    FormatError,
    Recording,
    bitmap_of,
    board_from_bitmap,
    cell_under,
    check_fits_a_byte,
    middle_pixel,
    unknown_event,
)
from tilenook.mines.grid import Grid

# From code 1. "both" presses whichever of left and right is up; the last three toggle a button.
ACTIONS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "both", "l", "r", "m")
_WON, _FAIR, _NO_FLAGS, _CONVERTED = 0x80, 0x20, 0x10, 0x08
_WIN, _LOSS, _PAUSE = 82, 83, 255
# By version.
_HEADER_STRINGS = (7, 7, 8, 8, 4)
_SHORTEST_REPLAY = 20
# Game modes, which RMV shares.
KNOWN_BOARD, _CHEAT, _NO_GUESS = 1, 2, 5


def check_mode(mode: int) -> None:
    if mode == _CHEAT:
        raise FormatError(Message("it was played by marathon or cheat rules, which tilenook lacks"))
    if 11 <= mode <= 16:
        raise FormatError(
            Message("it was played with recursive chords or flags, which tilenook lacks")
        )


def read_evf(data: bytes) -> Recording:
    file = Bytes(data)
    version, summary = file.take(2)
    if version >= len(_HEADER_STRINGS):
        raise FormatError(
            Message("it is version {version}, and tilenook reads 0 to 4", version=version)
        )
    # The byte of settings came with version 3.
    rows, columns = file.take(3 if version >= 3 else 2)[-2:]
    mines, pixels = file.number(2), file.number()
    check_mode(mode := file.number(2))
    file.take(24 if version == 4 else 5)
    for _ in range(6 if version == 4 and summary & _CONVERTED else _HEADER_STRINGS[version]):
        file.text()
    if version == 4:
        file.take(file.number(2))
    board = board_from_bitmap(Grid(columns, rows), file.take((rows * columns + 7) // 8))
    if board.mines != mines:
        raise FormatError(
            Message("its board does not have the {mines} mines that it states", mines=mines)
        )
    results: set[int] = set()
    records = _records_4(file, results) if version == 4 else _early_records(file)
    events = [Event(ms, ACTIONS[code - 1], cell_under(x, y, pixels)) for code, ms, x, y in records]
    won = bool(summary & _WON) or _WIN in results
    return Recording(board, events, won=won, lost=_LOSS in results, assisted=mode == KNOWN_BOARD)


def evf_set(data: bytes) -> list[bytes]:
    """Return the replays in a set of them, an .evfs file. Other data holds none."""
    file, replays = Bytes(data), []
    try:
        version, checksum = file.number(), file.number(2)
        while version == 0 and file.at < len(data):
            file.text()
            replays.append(file.take(file.number(4)))
            file.take(checksum)
            if len(replays[-1]) < _SHORTEST_REPLAY or replays[-1][0] >= len(_HEADER_STRINGS):
                return []
    except FormatError:
        return []
    return replays


def _early_records(file: Bytes) -> Iterator[tuple[int, int, int, int]]:
    while (code := file.number()) not in (0, 255):
        if code > len(ACTIONS):
            raise unknown_event(code)
        yield code, file.number(3), file.number(2), file.number(2)
    file.take(0 if code else 32)


def _records_4(file: Bytes, results: set[int]) -> Iterator[tuple[int, int, int, int]]:
    """Yield the mouse's records, and add any record of a win or a loss to `results`."""
    for _ in range(file.number(2)):
        file.text()
    ms = x = y = 0
    while code := file.number():
        ms += file.number(2 if code == _PAUSE else 1)
        if code <= len(ACTIONS):
            x, y = x + file.number(2, signed=True), y + file.number(2, signed=True)
            yield code, ms, x, y
        elif 100 <= code <= 121:
            file.take(2)
        elif code in (200, 201):
            file.take(2)
            _ = file.take(8) if code == 200 else file.text()
        elif code in (_WIN, _LOSS):
            results.add(code)
        elif code not in (81, 99, _PAUSE):
            raise unknown_event(code)
    file.take(file.number(2))


def write_evf(played: Performance) -> bytes:
    board = played.board
    check_fits_a_byte(board, "EVF")
    if played.time_ms >= 2**32:
        raise FormatError(Message("EVF holds at most 49 days of play."))
    summary = _WON * played.won | _FAIR * (not played.assisted)
    summary |= _NO_FLAGS * all(event.action != "rc" for event in played.events)
    mode = KNOWN_BOARD if played.assisted else _NO_GUESS if played.no_guess else 0
    size = board.height, board.width, board.mines
    file = bytearray(pack(">5BHBHH", 4, summary, 0, *size, CELL_PIXELS, mode, played.bbbv))
    file += pack(">I2sQQ", played.time_ms, b"XX", 0, 0)
    # The program; then no player, contest, tag or device.
    file += f"tilenook {__version__}".encode() + bytes(6) + bitmap_of(board) + bytes(2)
    ms = x = y = 0
    for event in played.events or [Event(0, "mv", (0, 0))]:
        while event.ms - ms > 255:
            file += pack(">BH", _PAUSE, pause := min(event.ms - ms, 65535))
            ms += pause
        new_x, new_y = middle_pixel(event.cell)
        file += pack(">BBhh", ACTIONS.index(event.action) + 1, event.ms - ms, new_x - x, new_y - y)
        ms, x, y = event.ms, new_x, new_y
    return bytes(file + bytes(3))
