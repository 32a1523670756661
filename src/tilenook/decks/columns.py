"""Judges a table's columns by their headings and their content, to find the pair."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from unicodedata import normalize

from tilenook.decks.headers import NUMBER, Sample, is_one_column
from tilenook.decks.headings import SECTION, Role, language_named, role_of
from tilenook.decks.numbering import counts
from tilenook.decks.scripts import HAN, KANA, TONED, shared_script

Column = Sequence[str]

_BLANK = {"", "-", "–", "—", "?", "nan", "N/A", "n/a", "null"}
_CODE = re.compile(r"(?=.*[\d#$%&*+<=>@^_`{|}~])[!-~]+")
_LABEL = re.compile(r"\(?\w{1,7}[.)]-?|[IVXL]+|[#\[]\d+\]?")
_LINK = re.compile(r"https?://\S+|\S+\.(jpe?g|png|gif|mp3|wav|ogg)|\d{4}-\d\d-\d\d.*")
WORD_CLASS = re.compile(
    r"(?:[(\[]?(?:[nvmf]|[nv][tifm]|ad[jv]?|a(?=\.)|prep|conj|pron|num|int(?:erj)?|art|det|aux|pl"
    r"|phr|noun|verbe?|adjecti(?:ve|f)|adverbe?|pronoun|preposition|conjunction|interjection|phrase"
    r"|particle|numeral|nom(?:en)?|substantiv|adjektiv|sustantivo|verbo|adjetivo|der|die|das|masc"
    r"|fem|[名动動形副代介连量数助](?:容?[词詞])?|сущ|гл|прил|[abc][12])\b[.)\]/,;& ]*+)++",
    re.IGNORECASE,
)
_PHONETIC = re.compile(r"[/\[].*[/\]]|.*[ˈˌːəɪʊʌɒʃʒθðŋɜɑɔɛ].*")
_SYLLABLE = r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouüv:]{1,3}+(?:ng|n|r)?[0-5]?"
_PINYIN = re.compile(rf"(?>[^a-zü]*+{_SYLLABLE}(?![aeiou]))++r?[^a-z]*+")
_TONELESS = str.maketrans(TONED, "aaaaeeeeiiiioooouuuuüüüü")
_ROMAJI = re.compile(r"(?:[^a-zāīūēō]|(?:[kstp]?[kstnhmyrwgzdbpjfc][hsy]?)?[aiueoāīūēō]|n)++")
_KANA_READING = re.compile(rf"[{KANA}\W]++|.*[{HAN}]\[[{KANA}]++\].*")
_HAS_HAN = re.compile(f"[{HAN}]")
_HAS_KANA = re.compile(f"[{KANA}]")


def choose_columns(
    sample: Sample, names: list[str], metadata: list[int] | None
) -> tuple[list[int], list[int] | None]:
    """Return the columns to read, from 0, and a close second choice if there is one.

    That is one column, or a front and a back, or such a pair for each table side by side.
    """
    columns: dict[int, Column] = {
        at: cells
        for at, cells in enumerate(zip(*sample, strict=True))
        if any(cells) and at not in (metadata or [])
    }
    doubts = {at: _doubt(at, columns, names) + role_of(names[at]) for at in columns}
    # Whatever it is called, a list mostly begins with its terms.
    if (first := next((at for at in doubts if doubts[at] <= 0), None)) is not None:
        doubts[first] = min(doubts[first], Role.FACE)
    ranked = sorted(doubts, key=doubts.__getitem__)
    if len(ranked) < 2 or (metadata is None and is_one_column(sample)):
        return ranked[:1] or [0], None
    if metadata is None and (several := _side_by_side(columns, names, doubts)):
        return several, several[:2]
    pair = sorted(ranked[:2])
    if len(ranked) > 2 and doubts[ranked[2]] - doubts[ranked[1]] < 1:
        return pair, sorted([ranked[0], ranked[2]])
    return pair, None


def _side_by_side(
    columns: dict[int, Column], names: list[str], doubts: dict[int, float]
) -> list[int] | None:
    """Find tables side by side by their repeated headings, or else by a gap or their scripts."""
    likely = [at for at in columns if doubts[at] < 3]
    if len(likely) < 2:
        return None
    front, back = likely[:2]
    if names[front]:
        pairs = [
            (at, at + back - front)
            for at in columns
            if names[at] == names[front] and names[at + back - front :][:1] == [names[back]]
        ]
    else:
        pairs = list(zip(likely[::2], likely[1::2], strict=False))
        scripts = {tuple(shared_script(columns[at]) for at in pair) for pair in pairs}
        apart = all(a - 1 not in likely and b == a + 1 for a, b in pairs)
        lengths = [sum(map(len, columns[at])) / sum(map(bool, columns[at])) for at in likely]
        two_scripts = scripts in ({("latin", "other")}, {("other", "latin")})
        if len(likely) % 2 or max(lengths[2:], default=0) > 2 * max(lengths[:2]):
            return None
        if not (apart or two_scripts):
            return None
    return [at for pair in pairs for at in pair] if len(pairs) > 1 else None


def _share(test: Callable[[str], object], cells: Column) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def _doubt(at: int, columns: dict[int, Column], names: list[str]) -> float:
    """Return 0 for a column that looks like faces, and more the less it does."""
    column = columns[at]
    cells = [cell for cell in column if cell not in _BLANK]
    if not cells:
        return 10
    others = {place: other for place, other in columns.items() if place != at}
    numbers = _share(NUMBER.fullmatch, cells) > 0.9
    numbers |= _share(_LABEL.fullmatch, cells) > 0.9 and counts(cells)
    one_length = len({len(cell) for cell in cells}) <= 2 and len(cells[0]) > 3
    codes = not numbers and one_length and _share(_CODE.fullmatch, cells) > 0.7
    repeats = len(cells) > 2 and len(set(cells)) <= max(len(cells) / 3, 1)
    # The names of lessons come in runs.
    repeats |= 2 <= len(set(cells)) == len(list(groupby(cells))) <= len(cells) / 2
    labels = max(_share(SECTION.match, cells), _share(WORD_CLASS.fullmatch, cells)) > 0.7
    # Under a language's name stand its terms, though an unnamed column may repeat their stems.
    terms = [others[to] for to in others if role_of(names[to]) or not language_named(names[at])]
    signs = [
        (5, 2 * len(cells) < len(column)),
        (0.5, 4 * len(cells) < 3 * len(column)),
        # A number may be an answer, which a count of the rows or a constant is not.
        (0.5, numbers and cells == [str(row + 1) for row in range(len(cells))]),
        (4.5, len(cells) > 1 == len(set(cells))),
        (4, repeats or labels),
        (4, numbers or codes or _share(_LINK.fullmatch, cells) > 0.7),
        (4, not any(character.isalnum() for cell in cells for character in cell[:20])),
        (3.5, _is_pronunciation(cells, list(others.values()))),
        (3, any(_is_romanisation(column, other) for other in list(others.values())[:6])),
        (3, any(_is_traditional(column, other) for other in others.values())),
        (3, any(_gives_examples(column, other) for other in terms[:6])),
    ]
    return sum(weight for weight, shown in signs if shown)


def _is_pronunciation(cells: Column, others: list[Column]) -> bool:
    if _share(_PHONETIC.fullmatch, cells) > 0.6:
        return True
    # Where the characters are often missing, their reading is the term.
    tops = [other[:40] for other in others[:10] if _share(bool, other) > 0.85]
    lower = [cell.lower() for cell in cells if not _HAS_HAN.search(cell)] or [""]
    han = any(_share(_HAS_HAN.search, top) > 0.3 for top in tops)
    if shared_script(cells) != "latin":
        return han and _share(_KANA_READING.fullmatch, cells) > 0.85
    if any(_share(_HAS_KANA.search, top) > 0.3 for top in tops):
        return _share(_ROMAJI.fullmatch, lower) > 0.85
    return han and _share(lambda cell: _PINYIN.fullmatch(cell.translate(_TONELESS)), lower) > 0.75


def _is_romanisation(column: Column, terms: Column) -> bool:
    """Terms that share their first letter also share it when they are romanised."""
    if (shared_script(column), shared_script(terms)) != ("latin", "other"):
        return False
    # A Chinese character is a word, so terms that share it share their translation's start too.
    if _share(_HAS_HAN.match, terms) > 0.5:
        return False
    rows = {term: cell for term, cell in zip(terms, column, strict=True) if term and cell}
    starts = Counter((normalize("NFD", a.lower())[0], b.lower()[0]) for a, b in rows.items())
    repeated = len(rows) - len({theirs for theirs, _ in starts})
    agreeing = len(rows) - len(starts)
    return repeated >= 3 and agreeing > 0.75 * repeated and len({ours for _, ours in starts}) > 3


def _is_traditional(column: Column, other: Column) -> bool:
    """The same words as in the other column, with more characters that are not simplified."""
    if not _HAS_HAN.search("".join(column[:10])):
        return False
    rows = [(a, b) for a, b in zip(column, other, strict=True) if a and b]
    twins = sum(len(a) == len(b) and bool(_HAS_HAN.search(b)) for a, b in rows)
    kept = [len("".join(cells).encode("gb2312", "ignore")) for cells in zip(*rows, strict=True)]
    # Taiwan has other terms for some things. Japanese has for many.
    least = 0.9 if any(map(_HAS_KANA.search, [*column, *other])) else 0.6
    return twins > least * len(rows) and kept[0] <= kept[1]


def _gives_examples(column: Column, terms: Column) -> bool:
    rows = [(a.lower(), b.lower()) for a, b in zip(column[:60], terms, strict=False) if a and b]
    used = 0
    for text, term in rows:
        word = max(term.split(), key=len)
        stem = word[: max(len(word) - 2, 4)]
        used += len(text) > len(term) + 2 and stem in text and not NUMBER.match(term)
    return 2 * used > len(rows) and _share(lambda term: len(term) == 1 and term < "~", terms) < 0.5
