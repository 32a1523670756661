"""A pair from Anki says what its card shows."""

import json

import pytest

from tests.decks.archives import apkg
from tilenook.decks import ListError, read_list
from tilenook.decks.containers import open_file

CLOZE = [("{{cloze:Front}}", "{{cloze:Front}}<br>{{Back}}")]
CLOZE_SOURCES = {
    "package": lambda note: apkg([note], cards=CLOZE),
    "export": lambda note: f"#separator:tab\n#html:true\n#deck column:1\nScience\t{note}\n",
    "bare export": lambda note: note,
}


@pytest.mark.parametrize("source", CLOZE_SOURCES.values(), ids=CLOZE_SOURCES)
@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Der {{c1::Hund}} bellt.", "Der […] bellt.|Hund"),
        ("Die {{c1::Katze::Tier}} miaut.", "Die [Tier] miaut.|Katze"),
        ("{{c2::Oslo}} is in {{c1::Norway}}", "Oslo is in […]|Norway; […] is in Norway|Oslo"),
        ("{{c1::salt}} and {{c1::pepper}}", "[…] and […]|salt, pepper"),
        ("{{c1::so}} and {{c1::so}}", "[…] and […]|so"),
        ("a {{c1::big {{c2::red}} bus}}", "a […]|big red bus; a big […] bus|red"),
        ("a {{c1::big {{c1::red}} bus::what}}", "a [what]|big red bus"),
        ("{{c1,2::a}} {{c2::b}} c", "[…] b c|a; […] […] c|a, b"),
        ("the set {{c1::{a, b} }}is", "the set […]is|{a, b}"),
        ("the set {{c1::{a, {b}}}} is", "the set […] is|{a, {b}}"),
        ("it opens with {{c1::{}}", "it opens with […]|{"),
        ("std::{{c1::map}} sorts", "std::[…] sorts|map"),
        ("{{c0::a}} {{c1::<b>b</b>}}", "a […]|b"),
    ],
)
def test_a_cloze_note_is_asked_by_its_gaps_whatever_its_extra(source, text, cards):
    pairs = read_list(source(f"{text}\tSee page 12"))["pairs"]
    assert "; ".join(map("|".join, pairs)) == cards


@pytest.mark.parametrize("source", CLOZE_SOURCES.values(), ids=CLOZE_SOURCES)
def test_an_image_occlusion_is_skipped_with_a_note(source):
    reading = read_list(source("{{c1::image-occlusion:rect:left=.1:top=.2}}\tHeart"))
    assert reading["pairs"] == []
    assert "hidden part of a picture" in reading["notes"][-1]


@pytest.mark.parametrize(
    ("question", "answer", "pair"),
    [
        ("{{C}}", "{{FrontSide}}<hr id=answer>{{A}}", "Hund|dog"),
        ("{{ A }}", "<div>{{A}}</div><hr>{{B}} {{text:C}}", "dog|der Hund"),
        ("Translate:<br>{{A}}", "{{FrontSide}}{{C}}<p>{{Tags}}<p>My deck", "dog|Hund"),
        ("Gender of {{C}}?", "Gender of {{C}}?<br>{{B}}", "Gender of Hund?|der"),
        ("{{A}} {{type:C}}", "{{FrontSide}}", "dog|Hund"),
        ("{{A}} {{type:C}}", "{{A}}<hr id=answer>{{type:C}}", "dog|Hund"),
        ("{{A}}{{hint:B}}{{tts de_DE:C}}", "{{C}}", "dog|Hund"),
        ("{{A}}{{#E}}{{#B}}x{{/B}}{{B}}{{/E}}", "{{^E}}<p>{{C}}</p>{{/E}}", "dog|Hund"),
        ("{{A}}<script>if (1 < 2) '{{B}}'</script>", "<!-- <i>{{B}} -->{{C}}", "dog|Hund"),
        ('{{A}}<div style="display: none">{{B}}</div>', '<img src="{{B}}">{{C}}', "dog|Hund"),
        ("{{kanji:D}}", "{{furigana:D}}<br>{{kana:D}}", "子犬|こいぬ"),
    ],
)
def test_the_sides_are_those_of_the_template(question, answer, pair):
    note = "dog\tder\tHund\t子[こ] 犬[いぬ]\t<br>"
    package = apkg([note], fields="A B C D E", cards=[(question, answer)])
    assert list(map("|".join, read_list(package)["pairs"])) == [pair]


@pytest.mark.parametrize("extra", ["", "\t", ";p. 4", ";"])
def test_the_marks_in_a_cloze_note_separate_nothing(extra):
    notes = ["Yes, {{c1::Oslo}} is cold", "No, {{c1,2::Rome::city}} is old"]
    pairs = read_list("\n".join(note + extra for note in notes))["pairs"]
    assert pairs[:2] == [("Yes, […] is cold", "Oslo"), ("No, [city] is old", "Rome")]


def test_a_note_gives_its_first_card_with_text_or_a_note():
    notes = ["Lima\tLima\tPeru", '<img src="a.png">\tOslo\tNorway', '<img src="b.png">\t\tChad']
    cards = [("Which? {{Map}}", "{{Land}}"), ("{{Land}}", "{{City}}")]
    reading = read_list(apkg(notes, fields="Map City Land", cards=cards))
    assert reading["pairs"] == [("Which? Lima", "Peru"), ("Norway", "Oslo")]
    assert "Line 3 was skipped" in reading["notes"][-1]


def test_fields_can_be_chosen_and_name_their_languages():
    notes = ["Hund\tdog\tDer Hund bellt.", "Katze\tcat\tDie Katze miaut."]
    cards = [("{{German}}", "{{English}}<br>{{Example}}")]
    package = apkg(notes, fields="German English Example", cards=cards)
    reading = read_list(package)
    assert reading["pairs"][0] == ("Hund", "dog Der Hund bellt.")
    assert reading["languages"][0] == "de"
    assert reading["other"]["pairs"][0] == ("Hund", "dog")
    assert read_list(package, columns=[2, 3])["pairs"][0] == ("dog", "Der Hund bellt.")


def test_a_card_in_a_filtered_deck_belongs_to_its_home():
    decks = json.dumps({"5": {"name": "Year::Unit 1"}, "6": {"name": "Cram"}})
    script = f"update col set decks = '{decks}'; insert into cards values (1, 0, 6, 5)"
    assert open_file(apkg(["a\tb"], script), {}).blocks[0].decks == {1: "Year::Unit 1"}


@pytest.mark.parametrize("source", CLOZE_SOURCES.values(), ids=CLOZE_SOURCES)
def test_a_note_cannot_stand_for_endless_cards(source):
    with pytest.raises(ListError, match="limit"):
        read_list(source("".join(f"{{{{c{n}::{'a' * 500}}}}}" for n in range(1, 300)) + "\tx"))
