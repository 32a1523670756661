import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilenook.classes.names.reading import read_names
from tilenook.classes.wire import LONGEST_PASTE, LONGEST_PUPIL_NAME
from tilenook.core.errors import TilenookError
from tilenook.rooms.people.names import comparable

NAMES = ["Ana Roy", "Ben O'Neil", "Zoë van der Berg"]
HALVES = [name.split(" ", 1) for name in NAMES]


def lines(form, above=""):
    rows = (
        form.format(number=number, first=first, last=last, mail=f"p{number}@school.example")
        for number, (first, last) in enumerate(HALVES, 1)
    )
    return above + "\n".join(rows)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (lines("{first} {last}"), ""),
        ("\ufeff" + lines("  {first}  {last} \r\n\r"), ""),
        (lines("{number}. {first} {last}"), ""),
        (lines("{number}) {first} {last},"), ""),
        (lines("• {first} {last}"), ""),
        (lines('"{first} {last}"'), ""),
        (lines("“{first} {last}”"), ""),
        (lines("{first} {last} <{mail}>"), ""),
        (lines("{first} {last} <{mail}>").replace("\n", "; "), ""),
        (", ".join(NAMES), ""),
        (lines("{first}\t{last}"), "Columns 1 and 2"),
        (lines("{number}\t{first}\t{last}\t7B\tF\t{mail}"), "Columns 2 and 3"),
        (lines("Oak\t{first} {last}\tMs Hill\t01/02/2014"), "column 2"),
        (lines("{first} {last}, {mail}"), ""),
        (lines("{last}, {first}"), "surname first"),
        (lines('"{last}, {first}",{mail},7B'), "surname first"),
        (lines("{last}, {first}\t7B"), "surname first"),
        (lines("{first}\t{last}\t7B", "Form list\n"), "“Form list” was taken for a title"),
        (lines("{first} {last}", "```\n") + "\n```", "skipped"),
        (lines("{first} {last}", "Name\n"), "under Name"),
        (lines("{first} {last}", "Class 7B\n\n"), "title"),
        (lines("{first} {last}") + "\nTotal: 3", "skipped: 4"),
        (lines("{last},{first},7", "Surname,Forename,Mark\n") + "\nTotal,,21", "skipped: 5"),
        (lines("{first} {last}\t7") + "\nDURCHSCHNITT\t7", "skipped: 4"),
        (lines("{last}, {first}", "Surname, Forename\n"), "under Forename and Surname"),
        (
            lines("{last}\t{first}\t{mail}", "Class 7B\t\t\nLegal Surname\tFirst_Name\tEmail\n"),
            "under",
        ),
        (lines("{number};{last};{first}", "sep=;\nNr.;Name;Vorname\n"), "under Vorname and Name"),
        (lines("{last}\t{first}", "NOM\tPRÉNOM\n"), "under"),
        (lines("{last}\t{first}", "Apellidos\tNombre\n"), "under"),
        (lines("{last}\t{first}", "Фамилия\tИмя\n"), "under"),
        (lines("Jo {last}\t{first} {last}", "Parent name\tStudent's name\n"), "under Student's"),
        (lines("| {first} | {last} |", "| First name | Last name |\n|---|---|\n"), "under"),
        (lines("{first} {last}") + "\n" + lines("{first} {last}"), "twice"),
    ],
)
def test_a_schools_list_gives_its_names_and_says_what_was_assumed(text, said):
    names, notes = read_names(text)
    assert names == NAMES
    assert said in " ".join(notes) if said else not notes


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana", ["Ana"]),
        ("Roy, Ana", ["Ana Roy"]),
        ("Ana\tRoy", ["Ana Roy"]),
        ("Ana\nRoy, Ben\nKing, Jr.\nCleo\nDev", ["Ana", "Ben Roy", "King Jr.", "Cleo", "Dev"]),
        ("Ana\tRoy\nBen\tRoy\nCleo\tLi", ["Ana Roy", "Ben Roy", "Cleo Li"]),
        ("Ana\tRoy\nSuharto\t\nBen\tLi", ["Ana Roy", "Suharto", "Ben Li"]),
        ("Ana\tRoy\nBen\tChild\nCleo\tLast", ["Ana Roy", "Ben Child", "Cleo Last"]),
        ("Ben\tChild\nAna\tRoy\nCleo\tLi", ["Ben Child", "Ana Roy", "Cleo Li"]),
        ("Ana\nana\nAna 2", ["Ana", "ana 3", "Ana 2"]),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("姓\t名\n山田\t太郎\n佐藤\t花子", ["山田 太郎", "佐藤 花子"]),
        ("山田\t太郎\n佐藤\t花子", ["山田 太郎", "佐藤 花子"]),
        ("1、王芳\n2、李明", ["王芳", "李明"]),
        ("王芳、李明、张伟", ["王芳", "李明", "张伟"]),
        ("山田\u3000太郎\nفرح\u200cبخش", ["山田\u3000太郎", "فرح\u200cبخش"]),
        (
            "=1+1\n=SUM(A1,B2)\n-Bo\n@Cy\n<b>Di</b>",
            ["=1+1", "=SUM(A1,B2)", "-Bo", "@Cy", "<b>Di</b>"],
        ),
        (" \n\t\n", []),
    ],
)
def test_unusual_names_are_kept(text, names):
    assert read_names(text).names == names


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("\n".join(f"Pupil {number}" for number in range(101)), "class-full"),
        ("a\n" * 20_000, "class-full"),
        ("a" * (LONGEST_PASTE + 1), "too-large"),
    ],
    ids=["101", "20,000", "long"],
)
def test_too_much_is_refused(text, code):
    with pytest.raises(TilenookError) as refusal:
        read_names(text)
    assert refusal.value.code == code


PIECES = ["Ana", "Roy", "Name", "Surname", "名", "7B", "1.", "a@b.c", "x" * 70, *"\n\n\t,;| \"':\0"]


@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=60).map("".join))
def test_any_text_gives_names_that_can_be_shown_and_told_apart(text):
    names = read_names(text).names
    assert all(0 < len(name) <= LONGEST_PUPIL_NAME and name == name.strip() for name in names)
    assert len(set(map(comparable, names))) == len(names)
