import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilenook.revision.answers import judge_answer


def judge(typed, *answers, language=""):
    return judge_answer({"typed": typed, "answers": list(answers), "language": language})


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
        ("cafe", "café", "accent"),
        ("èleve", "pupil; élève", "accent"),
        ("lodz", "Łódź", "accent"),
        ("cave", "café", "wrong"),
    ],
)
def test_verdicts(typed, answer, verdict):
    assert judge(typed, answer)["verdict"] == verdict


def test_turkish_has_two_letters_i():
    assert judge("IŞIK", "ışık", language="tr")["verdict"] == "right"
    assert judge("sik", "sık", language="tr")["verdict"] == "accent"


def test_another_row_for_the_same_question_is_right_too():
    assert judge("Ufer", "Bank", "Ufer")["verdict"] == "right"


@pytest.mark.parametrize(
    ("typed", "answer", "marked"),
    [
        ("eleve", "pupil, élève", "[é]l[è]ve"),
        ("que tál", "¿Qué tal?", "¿Qu[é] t[a]l?"),
        ("grosse", "Größe", "Gr[ö]ße"),
    ],
)
def test_a_wrong_accent_is_pointed_out(typed, answer, marked):
    spelling = judge(typed, answer)["spelling"]
    assert "".join(f"[{letter}]" if wrong else letter for letter, wrong in spelling) == marked


@given(st.text().filter(str.strip), st.text())
def test_an_exact_copy_is_right_and_any_text_gets_a_verdict(answer, typed):
    assert judge(answer, answer)["verdict"] == "right"
    assert judge(typed, answer)["verdict"] in ("right", "accent", "wrong")
