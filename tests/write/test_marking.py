import json
import re
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilenook.write import mark
from tilenook.write.marking import accented_letters, can_be_typed, find_traits, judge, look_alikes
from tilenook.write.marking.forms import MOST_FORMS, read_card

SAMPLES = Path(__file__).parents[3] / "shared/decks/answers.json"
VERDICTS = {"+": "right", "~": "nearly", "-": "wrong"}


def read_cases():
    language = card = ""
    for line in Path(__file__).with_name("marking_cases.txt").read_text("utf-8").splitlines():
        if line.startswith(" "):
            for attempt in line[1:].split("  "):
                yield card, attempt[2:], language, VERDICTS[attempt[0]]
        elif line and not line.startswith("#"):
            language, card = line.split(" ", 1)


def mismarked(cases):
    marks = [(case, mark(*case[:3])) for case in cases]
    return [f"{case}: {verdict}" for case, verdict in marks if verdict != case[3]]


def test_labelled_cases_composed_or_not():
    cases = list(read_cases())
    assert len(cases) > 300
    assert mismarked(cases) == []
    assert mismarked([(normalize("NFD", card), *rest) for card, *rest in cases]) == []


@pytest.mark.skipif(not SAMPLES.exists(), reason="needs the shared samples")
def test_shared_cases():
    kinds = json.loads(SAMPLES.read_text("utf-8"))
    del kinds["about"]
    assert mismarked([case for cases in kinds.values() for case in cases]) == []


@pytest.mark.parametrize(
    ("typed", "answer", "verdict"),
    [
        ("  DER  hund ", "der Hund", "right"),
        ("icecream", "ice cream", "right"),
        ("STRASSE", "Straße", "right"),
        ("sofa", "couch, sofa", "right"),
        ("sofa / couch", "couch; sofa; settee", "right"),
        ("sofa, bed", "couch, sofa", "wrong"),
        ("go", "(to) go / walk", "right"),
        ("to go", "(to) go / walk", "right"),
        ("money", "bank (river, money)", "wrong"),
        ("1", "1/2", "wrong"),
        ("15", "1.5", "wrong"),
        ("5", "-5", "wrong"),
        ("C", "C#", "wrong"),
        ("hello", "Hello, how are you?", "wrong"),
        ("hello how are you", "Hello, how are you?", "right"),
        ("l'eau", "l’eau", "right"),
        ("?", "!", "wrong"),
        ("", "(a)", "wrong"),
        ("cafe\u0301", "café", "right"),
        ("ｄｏｇ\u3000", "dog", "right"),
        ("ﾈｺ", "ネコ、猫", "right"),
        ("かき", "かぎ", "wrong"),
        ("कल", "कुल", "wrong"),
        ("كتب", "كَتَبَ", "right"),
        ("молоко", "молоко\u0301", "right"),
        ("ΟΔΌΣ", "οδός", "right"),
        ("cafe", "café", "nearly"),
        ("èleve", "pupil; élève", "nearly"),
        ("lodz", "Łódź", "nearly"),
        ("cave", "café", "wrong"),
    ],
)
def test_a_deck_that_names_no_language(typed, answer, verdict):
    assert mark(answer, typed) == verdict


def test_another_row_for_the_same_question_is_right_too():
    assert judge("Ufer", ["Bank", "Ufer"])["verdict"] == "right"


@pytest.mark.parametrize(
    ("card", "typed", "flaw", "expected", "shown"),
    [
        ("pupil, élève", "eleve", "accent", "[é]l[è]ve", "[e]l[e]ve"),
        ("¿Qué tal?", "que tál", "accent", "¿Qu[é] t[a]l?", "qu[e] t[á]l"),
        ("Größe", "grosse", "accent", "Gr[ö]ße", "gr[o]sse"),
        ("der Tisch, -e", "das Tisch", "article", "[der] Tisch", "[das] Tisch"),
        ("le frère", "la frere", "article", "l[e] fr[è]re", "l[a] fr[e]re"),
        ("l'eau", "eau", "article", "[l']eau", "eau"),
        ("beautiful", "beuatiful", "slip", "be[au]tiful", "be[ua]tiful"),
        ("tomorrow", "tomorow", "slip", "tomor[r]ow", "tomorow"),
        ("see, saw, seen", "saw", "part", "see, saw, seen", "saw"),
        ("Co", "CO", "case", "Co", "CO"),
    ],
)
def test_what_differs_is_pointed_out(card, typed, flaw, expected, shown):
    marking = judge(typed, [card])
    drawn = [
        "".join(f"[{text}]" if differs else text for text, differs in marking[side])
        for side in ("expected", "typed")
    ]
    assert [marking["flaw"], *drawn] == [flaw, expected, shown]


@pytest.mark.parametrize(
    ("card", "other", "typed", "language"),
    [
        ("où", "ou", "ou", "fr"),
        ("der See", "die See, -n", "die See", "de"),
        ("chloride", "bleach; chlorine", "Chlorine", "en"),
        ("to complement", "to compliment", "compliment", "en"),
        ("la esposa", "esposo/a", "esposa", "es"),
        ("mā", "mǎ", "ma3", "zh"),
    ],
)
def test_another_word_of_the_deck_is_never_nearly_right(card, other, typed, language):
    filler = [f"word{number}" for number in range(500)]
    assert mark(card, typed, language, deck=[card, *filler]) == "nearly"
    assert judge(typed, [card], language, [card, *filler, other])["flaw"] == "other-word"
    assert look_alikes([card], [*filler, other], language) == {other}


def test_a_deck_of_verbs_asks_for_every_part():
    verbs = ["take, took, taken", "put, put, put", "can, could"]
    assert mark("can, could", "can", "en") == "right"
    assert mark("can, could", "can", "en", deck=verbs) == "wrong"
    assert mark("can, could", "can could", "en", deck=verbs) == "right"
    assert not find_traits([*verbs, "big, large", "shut, close", "ill, sick"], "en")["every_part"]


def test_an_answer_after_a_semicolon_stands_alone():
    traits = {"every_part": True, "minds_case": False}
    assert judge("colours", ["red, blue; colours"], traits=traits)["verdict"] == "right"
    assert judge("red", ["red, blue; colours"], traits=traits)["flaw"] == "part"


def test_only_a_deck_of_symbols_minds_the_case():
    assert mark("Na", "na", deck=["Na", "Fe", "K"]) == "wrong"
    assert mark("mW", "MW", deck=["mW", "MW", "kg"]) == "wrong"
    assert mark("Sie", "sie", "de", deck=["Sie", "sie", "Haus"]) == "right"


def test_what_can_be_typed():
    assert all(map(can_be_typed, ["dog", "犬", "?", "x²"]))
    assert not any(map(can_be_typed, ["", " ", "🐕", "→", "word " * 50]))


def test_accented_letters_are_those_of_the_deck():
    assert accented_letters(["École", "sœur", "garc\u0327on", "犬", "ёж"]) == ["ç", "é", "œ"]


@pytest.mark.parametrize("piece", ["a/b ", "ab/cd ", "x(yz) ", "ab,", "((", "ab/cd, ab/cd, ", "é;"])
@pytest.mark.parametrize("length", [390, 20_000])
def test_a_hostile_card_has_few_forms(piece, length):
    card = (piece * length)[:length].strip()
    assert len(read_card(card, "", True).forms) <= MOST_FORMS
    assert mark(card, card) == "right"
    assert mark(card, "other") == "wrong"


PIECES = [*"/()[],;|-.!' \n^²½1aeé猫ね\0", "der ", "to ", "sth.", "amigo", " / ", ", -", "la "]
CARDS = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)


@given(CARDS.filter(str.strip), CARDS, st.sampled_from(["", "en", "de", "es", "zh", "la", "vi"]))
def test_an_exact_copy_is_right_and_any_text_gets_a_verdict(card, typed, language):
    assert mark(card, card, language) == "right"
    assert mark(card, typed, language, deck=[card, typed]) in ("right", "wrong")


@given(st.integers(0, 10**12), st.integers(0, 10**12))
def test_a_number_is_right_only_if_it_is_the_same(card, typed):
    expected = "right" if card == typed else "wrong"
    assert mark(f"{card:,}", str(typed), "en") == expected
    assert mark(re.sub(",", ".", f"{card:,} Einwohner"), f"{card} Einwohner", "de") == "right"
