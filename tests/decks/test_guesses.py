"""What is guessed about a list: its splitting, its columns and its header."""

import json
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer import Typer
from typer.testing import CliRunner

from tilenook.cli.deck import deck
from tilenook.decks import ListError, read_list

SAMPLES = Path(__file__).parents[3] / "shared/decks"
with_samples = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="other people's lists are not in the project"
)
PAIRS = [("goat", "die Ziege"), ("polar bear", "der Eisbär"), ("to swim", "schwimmen")]
PAIRS += [("forty-two", "zweiundvierzig"), ("wolf", "der Wolf"), ("owl", "die Eule")]


def lines(layout, pairs=PAIRS):
    return "\n".join(layout.format(*pair, n=n) for n, pair in enumerate(pairs, 1))


def pairs_in(text):
    return [tuple(pair.split("|")) for pair in text.split("; ")]


def shared(folder, start=""):
    path = SAMPLES / folder / "expected.json"
    wanted = json.loads(path.read_bytes()) if path.exists() else {}
    files = wanted.get("files", wanted)
    names = [name for name in files if name.startswith(start)]
    return [pytest.param(path.with_name(name), files[name], id=name) for name in names]


@with_samples
@pytest.mark.parametrize(("path", "wanted"), shared("typed") + shared("misread"))
def test_small_samples(path, wanted):
    assert list(map(list, read_list(path.read_bytes())["pairs"])) == wanted


@with_samples
@pytest.mark.parametrize(("path", "wanted"), shared("real") + shared("more-real", "rust"))
def test_real_samples(path, wanted):
    pairs = read_list(path.read_bytes())["pairs"]
    plain = [[" ".join(face.split()) for face in pair] for pair in pairs]
    assert len(pairs) == wanted["pairs"]
    assert [pair for pair in wanted["sample"] if pair not in plain] == []


MARKERS = ["", "{n}. ", "{n}) ", "{n}.\t", "({n}) ", "• ", "•\t", "- ", "* "]
MARKS = [" - ", " – ", "—", " → ", " -> ", "=>", " :: ", "--", " # ", "，", "：", ": ", " = ", "\t"]
MARKS += ["\t\t", "    ", " > ", " ... "]


@pytest.mark.parametrize("mark", MARKS)
def test_any_marker_with_any_mark(mark):
    for marker in MARKERS:
        for title in ("", "Animals\n\n"):
            assert read_list(title + lines(f"{marker}{{}}{mark}{{}}"))["pairs"] == PAIRS, marker


@given(st.lists(st.sampled_from([" - ", " – ", " = ", ": ", " → "]), min_size=6, max_size=6))
def test_marks_may_be_mixed(marks):
    assert read_list("\n".join(map(str.join, marks, PAIRS)))["pairs"] == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        lines("{} ({})"),
        lines("{}\n{}\n"),
        lines("{}\n\n{}\n\n\n"),
        lines("{}\n    {}"),
        lines("Q: {}\nA: {}"),
        lines("{} (n.) {}"),
        lines("{n} {} - {}"),
        lines("{n}- {}|{}"),
        lines("{};n.;{}"),
        lines("{n}.,{} – {}"),
        lines('{n});"{} - {}"'),
        lines("## {n}. {}\n{}\n"),
        lines("* **{} -**{}"),
        lines("* **{} **{}"),
        lines("* **{}** - {}", PAIRS[:4]) + "\n" + lines("* **{} - **{}", PAIRS[4:]),
        "# Zoo\n\n> Learn each with its article: der, die\n" + lines("{} = {}"),
        lines("## {}\n> {}\n"),
        "> Learn each with its article: der, die\n" + lines("{}: {}"),
        '<h1 style="color:red;">Zoo</h1>\n<table>\n<tr><th>Hier</th><th>Dort</th></tr>\n'
        + lines("<tr><td>{}</td><td>{}</td></tr>\n"),
        "<table><thead><tr><td>Hier<td>Dort<tbody>" + lines("<tr><th>{}<td>{}"),
        "<table><tr><th>Hier<th>Dort" + lines("<tr><td>{}<td>{}<tr><td>Hier<td>Dort"),
        "\n".join(f"# Zoo\n{lines('{},{}', PAIRS[at : at + 2])}" for at in (0, 2, 4)),
        "<div><p>Zoo</p></div>\n## Animals\n| Word | Meaning |\n|-|-|\n" + lines("| {} | {} |"),
        lines("{0}\t/{0}ə/\t{1}"),
        lines("{0},I like the {0} a lot.,{1}"),
        lines("Lesson {n},{},{}"),
        lines("Farm,{},{}", PAIRS[:3]) + "\n" + lines("Wood,{},{}", PAIRS[3:]),
        "Sana;Käännös\n" + lines("{};{}"),
        "Kosakata,Meaning\n" + lines("{},{}"),
        ",German\n" + lines("{},{}"),
        "Word,Meaning\n" + lines("{},{}\nWord,Meaning"),
        "English    German\n-------    ------\n" + lines("{}    {}"),
        "Unit 4: Animals\n" + lines("{}: {}"),
        "Farm:\n" + lines("- {} ({})", PAIRS[:3]) + "\nWood:\n" + lines("- {} ({})", PAIRS[3:]),
        "#separator:tab\n#columns:From\tFront\tBack\n" + lines("book {n}\t{}\t{}"),
        lines("{} - {}").replace("\n", ", "),
        *(
            "\n".join(layout.format(*a, *b) for a, b in zip(PAIRS[:3], PAIRS[3:], strict=True))
            for layout in ("{},{},,{},{}", "{} - {}     {} - {}")
        ),
    ],
)
def test_layouts(text):
    assert read_list(text)["pairs"] == PAIRS


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("owl-Eule\ngoat-Ziege\nfox-Fuchs", "owl|Eule; goat|Ziege; fox|Fuchs"),
        ("owl Eule\ngoat Ziege\nfox Fuchs", "owl|Eule; goat|Ziege; fox|Fuchs"),
        ("owl\nEule\ngoat\nZiege\nfox\nFuchs", "owl|Eule; goat|Ziege; fox|Fuchs"),
        ("Body\n  ear 耳朵\n  eye 眼睛\nMusic\n  drum 鼓", "ear|耳朵; eye|眼睛; drum|鼓"),
        ("green tea 绿茶\nrice 米饭", "green tea|绿茶; rice|米饭"),
        ("山 (yama) mountain\n川 (kawa) river", "山 (yama)|mountain; 川 (kawa)|river"),
        ("马\t馬\tmǎ\thorse\n鱼\t魚\tyú\tfish\n鸟\t鳥\tniǎo\tbird", "马|horse; 鱼|fish; 鸟|bird"),
        ("山,やま,mountain\n川,かわ,river", "山|mountain; 川|river"),
        (
            "дом,dom,house\nдуб,dub,oak\nкот,kot,cat\nкит,kit,whale\nсыр,syr,cheese\nсон,son,dream"
            "\nмир,mir,peace",
            "дом|house; дуб|oak; кот|cat; кит|whale; сыр|cheese; сон|dream; мир|peace",
        ),
        ("owl,Eule\n\nword,Wort\nfox,Fuchs", "owl|Eule; word|Wort; fox|Fuchs"),
        ("2 x 3 = 6\n3 x 3 = 9\n4 x 3 = 12", "2 x 3|6; 3 x 3|9; 4 x 3|12"),
        ("Term 1,Meaning 1\nTerm 2,Meaning 2", "Term 1|Meaning 1; Term 2|Meaning 2"),
        ("German,Deutsch\nowl,Eule", "German|Deutsch; owl|Eule"),
        ("1,7 * 2,14\n2,8 - 1,7\n3,6 + 2,8", "7 * 2|14; 8 - 1|7; 6 + 2|8"),
        ("a. m.\tmorning\nnoon\tmidday", "a. m.|morning; noon|midday"),
        ("owl\tEule\nfox - Fuchs\nbee\tBiene", "owl|Eule; fox|Fuchs; bee|Biene"),
        ("owl;Eule\nfox,Fuchs\nbee;Biene", "owl|Eule; fox|Fuchs; bee|Biene"),
        ("owl\tEule\nbee\tBiene\n\nFarm - part 2\ncow\tKuh", "owl|Eule; bee|Biene; cow|Kuh"),
        ("5 - 2 = 3\n7 - 1 = 6", "5 - 2|3; 7 - 1|6"),
        ("1 - uno\n2 - dos\n3 - tres", "1|uno; 2|dos; 3|tres"),
        ("water\tH<sub>2</sub>O\nhill\t<ruby>丘<rt>おか</rt></ruby>", "water|H₂O; hill|丘"),
        (
            "{{c1::Oslo}} is cold\t\n{{c1::Rome::city}} is old\t",
            "[…] is cold|Oslo; [city] is old|Rome",
        ),
    ],
)
def test_kinds_of_list(text, wanted):
    assert read_list(text)["pairs"] == pairs_in(wanted)


@pytest.mark.parametrize(
    "text",
    ["left\nright\nup\ndown", "der Hund\ndie Katze\ndas Haus", "New York\nSan Diego\nParis\nRome"],
)
def test_one_column_makes_identical_pairs_and_says_so(text):
    reading = read_list(text)
    assert reading["pairs"] == [(line, line) for line in text.split("\n")]
    assert any("identical" in note for note in reading["notes"])


def test_a_bullet_does_not_carry_on_the_meaning_above_it():
    pairs = [(front, f"what we call {back} at home.") for front, back in PAIRS]
    reading = read_list("# Zoo\n\n" + lines("- {} - {}", pairs) + "\n- bee/an insect that hums.")
    assert reading["pairs"] == pairs
    assert reading["notes"][-1].startswith("Line 9 was skipped")


def test_a_column_named_for_its_language_holds_terms_though_another_has_their_stems():
    rows = [("rex, regis", "König", "rex"), ("lux, lucis", "Licht", "lux")]
    records = [dict(zip(["la", "de", "w"], row, strict=True)) for row in rows]
    assert read_list(json.dumps(records))["pairs"] == [row[:2] for row in rows]


def test_a_named_encoding_wins():
    data = "собака;dog\nкошка;cat".encode("cp1251")
    assert read_list(data)["pairs"][0] == ("собака", "dog")
    assert read_list(data, encoding="cp1252")["pairs"][0] == ("ñîáàêà", "dog")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("hot dog\nice cream\napple pie", ("hot dog", "hot dog")),
        ("owl\nbúho\nfox\nzorro", ("owl", "búho")),
        ("word,Wort\nowl,Eule", ("word", "Wort")),
        ("owl,Eule,búho\nfox,Fuchs,zorro", ("owl", "búho")),
        ("owl - Eule\tfox - Fuchs\nbee - Biene\tant - Ameise", ("owl", "Eule")),
    ],
)
def test_a_close_reading_is_offered_and_its_flags_give_it(text, first):
    other = read_list(text)["other"]
    assert other["pairs"][0] == first
    assert read_list(text, **other["settings"])["pairs"] == other["pairs"]

    command = Typer()
    command.command()(deck)

    def run(*flags):
        return json.loads(CliRunner().invoke(command, ["-", "--json", *flags], text).stdout)

    flags = shlex.split(run()["notes"][-1].split(", use ")[1])
    assert run(*flags)["pairs"] == list(map(list, other["pairs"]))


def test_a_plain_list_needs_no_note_and_no_choice():
    reading = read_list(lines("{}\t{}"))
    assert (reading["notes"], "other" in reading) == ([], False)


_LAYOUTS = ["{}", "{}:", "# {}", "Unit 1 {}", "1. {} - {}", "- {} = {}", "  {}", "{} ({})", "{},"]
_LAYOUTS += [",{}", "\t{}", "Word,Meaning {}", "\n{}", "\n{} - {}", '"{}",{}', '"{},{}', "{},,{}"]
_LAYOUTS += [f"{{}}{mark}{{}}" for mark in (",", ";", "\t", " - ", ": ", " ", "   ", "-", " 犬")]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(_LAYOUTS), min_size=1, max_size=3).flatmap(
        lambda some: st.lists(st.sampled_from(some), min_size=1, max_size=12)
    )
)
def test_no_row_is_left_out_without_a_note(layouts):
    rows = [
        layout.format(f"x{chr(97 + n)}f", f"x{chr(97 + n)}b") for n, layout in enumerate(layouts)
    ]
    text = "\n".join(rows)
    try:
        reading = read_list(text)
    except ListError:
        return
    shown = str(reading["pairs"]) + str(reading["notes"])
    named = re.findall(r"Line (\d+)(?: was skipped|: only one)", shown)
    for number, line in enumerate(text.split("\n"), 1):
        words = re.findall("x.[fb]", line)
        assert not words or str(number) in named or any(word in shown for word in words), line
