import csv
import json
from io import StringIO
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilenook.core import TilenookError
from tilenook.core.links import from_fragment, to_fragment
from tilenook.deck.files import deck_to_csv, read_deck
from tilenook.decks import ListError, read_list
from tilenook.decks.quoting import split_rows

SAMPLES = Path(__file__).parents[3] / "shared/decks"
PAIRS = [("dog", "Hund"), ("bear", "Bär"), ("foot", "Fuß")]


def written(separator, ending="\n", pairs=PAIRS):
    return ending.join(map(separator.join, pairs))


def deck_of(pairs):
    faces = [[{"text": text} for text in pair] for pair in pairs]
    head = {"format": "tilenook-deck", "version": 1}
    return head | {"name": "A", "languages": ["", ""], "sided": False, "pairs": faces}


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="other people's lists are not in the project")
def test_real_lists():
    for name, wanted in json.loads((SAMPLES / "expected.json").read_bytes())["files"].items():
        reading = read_list((SAMPLES / name).read_bytes())
        pairs, empty = list(map(list, reading["pairs"])), len(wanted["rows_with_an_empty_face"])
        assert (pairs[:3], pairs[-1]) == (wanted["first_3_pairs"], wanted["last_pair"])
        assert len(pairs) == wanted["data_rows"] - empty
        assert sum("has no text" in note for note in reading["notes"]) == empty


@pytest.mark.parametrize("separator", ["\t", ",", ";", "|", " - ", "=", ":", " ; ", " = "])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", " \n\n"])
def test_separators_and_line_ends(separator, ending):
    assert read_list(written(separator, ending).encode())["pairs"] == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + written(";"),
        "Unit 3\n\nEnglish,German\n" + written(","),
        "Unit 3, animals\n\nFront,Back\n" + written(","),
        "Animals;;\n;;\nWord;Meaning;\n" + written(";", ";\n") + ";\n;;\n",
        "Exported list\nwith two titles\nand a third\nand one more\n" + written("\t"),
        "id,type,English,tags,German\n1,N,dog,a,Hund\n2,N,bear,a,Bär\n3,N,foot,b,Fuß",
        "1,Basic,dog,Hund\n2,Basic,bear,Bär\n3,Basic,foot,Fuß",
        ",dog,Hund\n,bear,Bär\n,foot,Fuß",
        ' "dog" , "Hund"\n"bear","Bär"\nfoot\xa0,\u200bFuß',
        written(",", ";"),
        written("\t", ";"),
        normalize("NFD", written(",")),
        "#separator:Comma,,\n#html:true,,\n#guid column:1,,\n"
        '"a#",<b>dog</b>,Hund[sound:a.mp3]\n# note\nb,bear,B&auml;r\nc,<div>foot</div>,"Fuß<br>\n"',
        'dog\tdog<hr id="answer">Hund[sound:a.mp3]\nbear\tBär\nfoot\tFuß',
    ],
)
def test_a_messy_list_gives_the_clean_deck(text):
    assert read_list(text.encode())["pairs"] == PAIRS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *[
            (name, "Bär Fuß café Tschüss élève")
            for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
        ],
        ("cp1252", "¿Qué? niño “sí” l’été 5€ à"),
        ("mac-roman", "Bär Fuß café Tschüss élève"),
        ("cp850", "Bär Fuß Tschüss schön"),
        ("cp1250", "żółw książka źródło łódź"),
        ("cp1250", "příliš kůň žluťoučký děkuji"),
        ("cp1254", "ağaç ışık şeker kuş köpek değil için öğrenci başka yaşamak"),
        ("cp1251", "собака кошка молоко спасибо пожалуйста привет школа учитель"),
        ("cp1253", "σκύλος γάτα νερό ευχαριστώ καλημέρα σχολείο θάλασσα"),
        ("cp1255", "כלב חתול מים תודה שלום ספר בית מורה תלמיד אהבה"),
        ("cp1256", "كلب قطة ماء شكرا مرحبا مدرسة كتاب المعلم السلام"),
        ("cp932", "犬 猫 ありがとう こんにちは 学校 先生 テレビ"),
    ],
)
def test_encodings(encoding, words):
    pairs = [(f"item {chr(97 + number)}", word) for number, word in enumerate(words.split())]
    reading = read_list(written(";", "\r\n", pairs).encode(encoding))
    assert reading["pairs"] == pairs
    assert any("assumed" in note for note in reading["notes"]) != encoding.startswith("utf")


@pytest.mark.parametrize(
    ("text", "asked", "pairs"),
    [
        ("1,5;one and a half\n2,25;more", {}, [("1,5", "one and a half"), ("2,25", "more")]),
        ('a,"x; y"\nb,"z; w"', {}, [("a", "x; y"), ("b", "z; w")]),
        ('a,"two\r\nlines"\nb,"""c"""', {}, [("a", "two\nlines"), ("b", '"c"')]),
        ('"open\tx\nb\t5"\nc\td', {}, [('"open', "x"), ("b", '5"'), ("c", "d")]),
        ('a,"open\nb,c\n"d",e', {}, [("a", '"open'), ("b", "c"), ("d", "e")]),
        ("a,b\nc,d, e\nf,g", {}, [("a", "b"), ("c", "d, e"), ("f", "g")]),
        ("red\ngreen, or not\nblue", {}, [(x, x) for x in ("red", "green, or not", "blue")]),
        ("<b>\t&amp;\n<i>\titalic", {}, [("<b>", "&amp;"), ("<i>", "italic")]),
        ("a--b--c--d", {"separator": "--", "row_separator": "--"}, [("a", "b"), ("c", "d")]),
        (
            "a>b\nc\n\nd>e\n",
            {"separator": ">", "row_separator": "\\n\\n"},
            [("a", "b\nc"), ("d", "e")],
        ),
        ("a,b,c\nd,e,f", {"columns": [3, 1], "header": True}, [("f", "d")]),
        ("Front,Back", {}, []),
        ("a,b\nc,\u200b\u3000\u200b\nd,e", {}, [("a", "b"), ("d", "e")]),
        ("word,Wort\nyes,ja", {"header": False}, [("word", "Wort"), ("yes", "ja")]),
    ],
)
def test_hard_cases(text, asked, pairs):
    assert read_list(text, **asked)["pairs"] == pairs


def test_every_skipped_row_is_listed_with_its_line():
    notes = read_list('Title\nFront,Back\na,"b\nc"\n\nlonely,\nd,e\n,f')["notes"]
    assert [note.split(" was")[0] for note in notes] == ["Line 1", "Line 2", "Line 6", "Line 8"]


@pytest.mark.parametrize(
    ("data", "asked", "cause"),
    [
        (b"", {}, "empty"),
        (b"%PDF-1.7", {}, "PDF"),
        (b"\x89PNG\r\n", {}, "picture"),
        (b'[{"a": 1]', {}, "JSON"),
        (bytes(range(256)), {}, "not text"),
        (b"PK\3\4junk", {}, "damaged"),
        ("é,è\nà,ü".encode()[:-1], {}, "line 2 is cut off"),
        (b"a,\xff", {"encoding": "utf-8"}, "Line 1 is not utf-8"),
        (b"a,b", {"encoding": "zip"}, "no text encoding"),
        (b"a,b", {"columns": [1, 3]}, "from 1 to 2"),
        (b"a,b", {"separator": ""}, "cannot be empty"),
        pytest.param(b"a,b\n" * 50_001, {}, "50,000 rows", id="rows"),
        pytest.param(b"a" * 10_000_001, {}, "10 MB", id="bytes"),
    ],
)
def test_refusals_name_the_cause(data, asked, cause):
    with pytest.raises(ListError, match=cause):
        read_list(data, **asked)


def test_the_limit_itself_is_allowed():
    assert len(read_list("Front,Back\n" + "a,b\n" * 50_000)["pairs"]) == 50_000


PIECES = [*'",;\t\n\r #a=é1', "sep=", "#html:true\n", "#separator:", "<b>", "&#", "\ud800", "front"]
_marks = st.sampled_from(['"', ",", " ", "\n", "ab", "\\n\\n", "tab"])


@settings(max_examples=600)
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.fixed_dictionaries(
        {}, optional={"separator": _marks, "row_separator": _marks, "header": st.booleans()}
    ),
)
def test_anything_gives_a_deck_or_a_clear_error(source, asked):
    try:
        reading = read_list(source, **asked)
    except ListError as error:
        message = str(error)
        assert message.endswith(".")
    else:
        assert all(face.strip() for pair in reading["pairs"] for face in pair)
        assert json.dumps(reading, ensure_ascii=False).encode()


_faces = st.text("=+-@'\",;\t\n aé<b>#1", min_size=1, max_size=8).map(str.strip).filter(bool)


@settings(max_examples=400)
@given(st.lists(st.tuples(_faces, _faces), min_size=1, max_size=6), st.booleans())
def test_an_export_holds_no_formula_and_reads_back_the_same(pairs, translated):
    text = deck_to_csv(deck_of(pairs), ("表", "裏") if translated else ("Front", "Back"))
    cells = [cell for row in csv.reader(text[1:].splitlines(keepends=True)) for cell in row]
    assert not any(cell.startswith(("=", "+", "-", "@", "\t")) for cell in cells)
    assert read_list(text.encode())["pairs"] == pairs


@given(st.lists(st.lists(st.text('a ,;"é'), min_size=1, max_size=4), max_size=5))
def test_rows_are_cut_as_the_csv_module_wrote_them(rows):
    file = StringIO()
    csv.writer(file, lineterminator="\n").writerows(rows)
    cut = [row.cells for row in split_rows(file.getvalue(), ",", "\n", [])]
    assert cut == [row for row in rows if "".join(row).strip()]


@given(st.integers(0, 200), st.sampled_from(["", "A", "%", "é"]))
def test_a_link_reads_back_and_an_altered_one_is_refused(place, letter):
    fragment = to_fragment(deck_of(PAIRS))
    assert read_deck(from_fragment(fragment)) == deck_of(PAIRS)
    try:
        deck = from_fragment(fragment[:place] + letter + fragment[place + 1 :])
    except TilenookError:
        return
    assert deck == deck_of(PAIRS)


def test_a_deck_may_not_fetch_a_picture_or_come_from_the_future():
    deck = deck_of(PAIRS)
    with pytest.raises(TilenookError, match="newer version"):
        read_deck(deck | {"version": 4})
    deck["pairs"][0][0]["picture"] = "pictures/dog.png"
    with pytest.raises(TilenookError, match="held in the deck"):
        read_deck(deck)
