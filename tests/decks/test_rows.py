"""Where a row begins and ends, and which rows are no pairs."""

import pytest

from tests.decks.test_guesses import PAIRS, lines, pairs_in
from tilenook.decks import read_list

ROMAN = ["I", "II", "III", "IV", "V", "VI"]
OUTLINE = ["1.1", "1.2", "1.3", "2.1", "2.2", "3.1"]
NUMBERINGS = [
    [form.format(label) for label in labels]
    for labels, forms in [
        (ROMAN, ["{}", "{}.", "({})"]),
        (map(str.lower, ROMAN), ["{}."]),
        ("ABCDEF", ["{}.", "{})"]),
        ("abcabc", ["{}."]),
        ("абвгде", ["{})"]),
        (OUTLINE, ["{}", "{}."]),
        (["1a", "1b", "2a", "2b", "2c", "3a"], ["{})"]),
        (range(8, 14), ["{}", "{}.", "{}.-", "[{}]", "#{}"]),
        ("••••••", ["{}"]),
    ]
    for form in forms
]


def lined_up(front, back):
    return front + "\t" * (3 - len(front) // 4) + back


def numbered(labels, gap, join):
    return [label + gap + join(*pair) for label, pair in zip(labels, PAIRS, strict=True)]


@pytest.mark.parametrize("labels", NUMBERINGS, ids=lambda labels: labels[1])
def test_any_numbering_goes_however_the_rest_is_aligned(labels):
    for join in (lined_up, "{}\t{}".format, "{} – {}".format, "{:14}{}".format, "{}: {}".format):
        for gap in (" ", "\t", "   ", "\t\t"):
            text = "\n".join(numbered(labels, gap, join))
            assert read_list(text)["pairs"] == PAIRS, text
    text = "\n".join(numbered(labels, ";", "{};{}".format))
    assert read_list(text)["pairs"] == PAIRS
    for gap in (" ", "<td>"):
        html = "<table><tr><td>" + "<tr><td>".join(numbered(labels, gap, "{}<td>{}".format))
        assert read_list(html)["pairs"] == PAIRS, html


@pytest.mark.parametrize(
    "top", ["", "Animals\n", "English\t\tGerman\n", "No.\tEnglish\t\tGerman\n"]
)
def test_a_slip_in_one_row_leaves_the_others_as_they_were(top):
    rows = numbered([f"{n}." for n in range(1, 7)], "\t", lined_up)
    assert read_list(top + "\n".join(rows))["pairs"] == PAIRS
    for at, row in [(0, rows[0]), (3, rows[3])]:
        for place in range(len(row)):
            for typed in ("", "x", " ", "\t"):
                edited = [*rows[:at], row[:place] + typed + row[place + 1 :], *rows[at + 1 :]]
                pairs = read_list(top + "\n".join(edited))["pairs"]
                assert set(PAIRS) - set(pairs) <= {PAIRS[at]}, edited


def test_whole_pairs_may_stand_beside_a_column_of_numbers():
    assert read_list("<table>" + lines("<tr><td>{n}.<td>{} – {}"))["pairs"] == PAIRS


@pytest.mark.parametrize(
    "wanted",
    [
        "A. Lincoln|president; B. Franklin|printer; J. Adams|lawyer",
        "E. coli|a germ; T. rex|a dinosaur; C. elegans|a worm",
        "0.1|a tenth; 0.2|a fifth; 0.3|three tenths",
        "1.5 kg|flour; 2.5 l|milk; 0.5 l|cream",
        "1 hour|eine Stunde; 2 hours|zwei Stunden; 3 hours|drei Stunden",
        "1 January|New Year; 2 February|Candlemas; 1 May|Labour Day",
        "(m) Hund|dog; (f) Katze|cat; (n) Haus|house",
        "I|one; II|two; III|three",
        "A|Alfa; B|Bravo; C|Charlie",
        "big|small; left|right; up|down; hot|cold",
        "Big|Small; Left|Right; Up|Down; Hot|Cold",
        "is|es; owl|búho; fox|zorro",
        "I ___ ill|am; Paris|The capital is ____; ___ Hund|der",
        "sad :(|happy :); owl|Eule; fox|Fuchs",
    ],
)
def test_faces_that_look_like_something_else_stay(wanted):
    for mark in ("\t", " - ", ","):
        assert read_list(lines(f"{{}}{mark}{{}}", pairs_in(wanted)))["pairs"] == pairs_in(wanted)


@pytest.mark.parametrize("mark", [" - ", ": ", " = ", ",", ";", " | "])
def test_a_separator_inside_brackets_does_not_split(mark):
    pairs = [(f"go (went{mark}gone)", "gehen"), *PAIRS, (f"be [was (I){mark}been]", "sein")]
    assert read_list(lines(f"{{}}{mark}{{}}", pairs))["pairs"] == pairs


@pytest.mark.parametrize("marks", [[" - "] * 3, [" = "] * 3, [" - ", ": ", " = "]])
def test_a_separator_inside_a_formula_does_not_split(marks):
    pairs = [("$a - b = c$", "less"), ("owl", "Eule"), ("$x = y - 1$", "line")]
    read = read_list("\n".join(map(str.join, marks, pairs)))["pairs"]
    assert read == read_list(lines("{}\t{}", pairs))["pairs"]


@pytest.mark.parametrize("at", [0, 3])
def test_brackets_that_hide_the_only_separator_hold_the_meaning(at):
    rows = lines("{} - {}").split("\n")
    rows.insert(at, "geese (Gänse - plural)")
    assert read_list("\n".join(rows))["pairs"][at] == ("geese", "Gänse - plural")


TERMS = [
    ("Delta", "flat land that a river\nbuilds up where it\nmeets the sea."),
    ("Ford", "a shallow place."),
    ("Weir", "a low dam,\noften of stone"),
    ("Source", "the place where a river begins.\nIt is often a spring."),
]


@pytest.mark.parametrize("layout", ["{} – {}", "{}: {}", "{n}. {} = {}", "{}\t{}", "• {} - {}"])
@pytest.mark.parametrize("indent", ["", "    "])
def test_a_meaning_runs_over_lines_and_each_is_noted(layout, indent):
    reading = read_list(lines(layout, [(a, b.replace("\n", "\n" + indent)) for a, b in TERMS]))
    glue = "\n" if "\t" in layout else " "
    assert reading["pairs"] == [(a, b.replace("\n", glue)) for a, b in TERMS]
    assert [note.split()[1] for note in reading["notes"] if "joined" in note] == [*"2368"]


@pytest.mark.parametrize(
    "line", ["heron", "Wild animals", "Unit 2", "-----", "    The wolf howls.", "heron\nstork"]
)
@pytest.mark.parametrize("mark", ["\t", " - "])
def test_a_heading_an_example_or_a_bare_term_joins_no_meaning(line, mark):
    rows = [mark.join(pair) for pair in PAIRS]
    rows.insert(6 if "\n" in line else 5, line)
    assert read_list("\n".join(rows))["pairs"] == PAIRS


def test_a_numbered_line_joins_no_meaning():
    text = (
        "1. ford - a shallow place in a river\n2. to go upstream\n3. weir - a dam\n4. bed - floor"
    )
    assert read_list(text)["pairs"][0] == ("ford", "a shallow place in a river")


@pytest.mark.parametrize(
    "top",
    [
        "Animals,Tiere\nWord,Meaning",
        "English,German\nTerm,Translation",
        "English,German\nWord,Wort",
        "English,German\nen,de",
        "en-GB,de_DE",
        "eng,deu",
        "SW,ET",
        "Name: ______",
        "Name:,______\nClass: .......,Score: ___ / 20",
        "Name: ____   Date: __/__/__\nEnglish,German",
    ],
)
def test_headings_and_blanks_are_no_pairs_and_are_noted(top):
    reading = read_list(top + "\n" + lines("{},{}"))
    assert reading["pairs"] == PAIRS
    assert sum("skipped" in note for note in reading["notes"]) == top.count("\n") + 1


def test_both_rows_of_a_header_name_the_columns():
    top = "English,,German,\nWord,Example,Word,Example\n"
    reading = read_list(top + lines("{},So it is {n}.,{},So ist es {n}."))
    assert (reading["pairs"], reading["languages"]) == (PAIRS, ("en", "de"))


def test_english_is_paired_with_one_of_two_kinds_of_chinese():
    rows = ["data,数据,資料", "database,数据库,資料庫", "data type,数据类型,資料型別"]
    rows += [
        "network,网络,網路",
        "net card,网卡,網路卡",
        "software,软件,軟體",
        "soft link,软链接,軟連結",
    ]
    rows += ["printer,打印机,印表機", "print,打印,列印", "memory,内存,記憶體"]
    assert read_list("\n".join(rows))["pairs"] == [tuple(row.split(",")[:2]) for row in rows]


def test_repeated_rows_are_kept_and_noted():
    reading = read_list("owl,Eule\nfox,Fuchs\nowl,Eule\nowl,Kauz\nfox,Fuchs")
    assert len(reading["pairs"]) == 5
    assert reading["notes"] == ["These lines repeat an earlier pair: 3, 5."]
