"""Random pairs, written into each container and layout, come back whole or are named in a note."""

import csv
import json
from html import escape
from io import StringIO
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.decks.archives import apkg, docx, ods, xlsx
from tilenook.decks import read_list


class Text(NamedTuple):
    """What a card should say, and how each kind of file writes it. None cannot be said."""

    plain: str | None
    typed: str
    html: str
    docx: str
    xlsx: str
    ods: str


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{escape(text)}</t></r>"


def word(text):
    escaped = escape(text, quote=False)
    return Text(text, text, escaped, run(text), run(text), escaped)


def tex(plain, source, office=""):
    text = word(source)._replace(plain=plain)
    return text._replace(docx=f"<oMath>{office}</oMath>") if office else text


def script(plain, base, tag, small):
    place = {"sup": "superscript", "sub": "subscript"}[tag]
    runs = run(base) + run(small, f'<vertAlign val="{place}"/>')
    span = f'{base}<span style-name="{tag}">{small}</span>'
    return Text(plain, plain, f"{base}<{tag}>{small}</{tag}>", runs, runs, span)


def fraction(above, below):
    return f"<f><num>{run(above)}</num><den>{run(below)}</den></f>"


FORMULAS = [
    script("m²", "m", "sup", "2"),
    script("10⁻³", "10", "sup", "-3"),
    script("CO₂", "CO", "sub", "2"),
    script("4^(1/2)", "4", "sup", "1/2"),
    tex("1/2", r"$\frac{1}{2}$", fraction("1", "2")),
    tex("(a+b)/c", r"\(\frac{a+b}{c}\)", fraction("a+b", "c")),
    tex("√16", r"$\sqrt{16}$", f"<rad><deg/><e>{run('16')}</e></rad>"),
    tex("x²", "$x^2$", f"<sSup><e>{run('x')}</e><sup>{run('2')}</sup></sSup>"),
    tex("NH₄⁺", r"$\ce{NH4^+}$"),
    word("π")._replace(
        html='<font face="Symbol">p</font>',
        docx=run("p", '<rFonts ascii="Symbol" hAnsi="Symbol"/>'),
        xlsx=run("p", '<rFont val="Symbol"/>'),
    ),
    tex(None, r"$\begin{matrix}a\\b\end{matrix}$"),
]
# Each term is used once, so that a note can be seen to name its row.
TERMS = ["owl", "badger", "to swim", "ice cream", "Käse", "l'été", "well-known", "Zug", "río", "ёж"]
MEANINGS = ["Eule", "der Dachs", "schwimmen", "große Straße", "œuf", "кошка", "猫", "قطة", "it's"]
ASIDES = ["(pl.)", "(a - b)", "(x, y)", "(m: n)", "& Co", "100%", "for $5", "3.5", "…", "a/b"]


def faces(words, extras):
    def join(texts):
        if len(texts) == 1:
            return texts[0]
        first, last = texts
        parts = zip(first[1:], word(" ")[1:], last[1:], strict=True)
        return Text(last.plain and f"{first.plain} {last.plain}", *map("".join, parts))

    return st.tuples(words, st.lists(extras, max_size=1)).map(lambda two: join([two[0], *two[1]]))


def one_of(words):
    return st.sampled_from([word(text) for text in words])


formulas = st.sampled_from(FORMULAS)
extras = formulas | one_of(ASIDES)
pair_lists = st.lists(
    st.tuples(faces(one_of(TERMS), extras), faces(one_of(MEANINGS), extras) | formulas),
    min_size=5,
    max_size=8,
    unique_by=lambda pair: pair[0].typed[:2],
)


def each(row, form="typed", around="{}"):
    """Return a writer that fills `row` with each pair, its number, letter and Roman numeral."""

    def write(pairs):
        romans = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"]
        rows = (
            row.format(*(getattr(face, form) for face in pair), n=n + 1, a=chr(65 + n), i=romans[n])
            for n, pair in enumerate(pairs)
        )
        return around.format("".join(rows))

    return write


def typed(pairs):
    return [[front.typed, back.typed] for front, back in pairs]


def as_csv(pairs, delimiter):
    file = StringIO()
    csv.writer(file, delimiter=delimiter).writerows(typed(pairs))
    return file.getvalue()


def packed(container, *layout):
    return lambda pairs: container(each(*layout)(pairs))


def cloze(pairs):
    return apkg(
        [f"{front.html} {{{{c1::{back.html}}}}}\tSee page 12" for front, back in pairs],
        cards=[("{{cloze:Front}}", "{{cloze:Front}}<br>{{Back}}")],
    )


ODS_STYLES = "".join(
    f'<style name="{name}" family="text"><text-properties text-position="{place} 58%"/></style>'
    for name, place in (("sup", "super"), ("sub", "sub"))
)
XLSX_CELL = '<c t="inlineStr"><is>{}</is></c>'
LINES = {
    "tabs": "{}\t{}\n",
    "aligned": "{}\t\t\t{}\n",
    "spaces": "{:<48}{}\n",
    "dash": "{} - {}\n",
    "equals": "{} = {}\n",
    "colon": "{}: {}\n",
    "arrow": "{} → {}\n",
    "bullets": "• {} – {}\n",
    "numbers": "{n}. {} - {}\n",
    "numbers and tabs": "{n}.\t{}\t\t{}\n",
    "letters": "{a}. {} - {}\n",
    "roman numerals": "{i}. {}\t{}\n",
    "sections": "1.{n} {} = {}\n",
    "stacked": "{}\n{}\n\n",
    "questions": "Q: {}\nA: {}\n",
}
WRITERS = {name: each(line) for name, line in LINES.items()} | {
    "csv": lambda pairs: as_csv(pairs, ",").encode(),
    "csv in utf-16": lambda pairs: as_csv(pairs, ";").encode("utf-16"),
    "json rows": lambda pairs: json.dumps(typed(pairs)),
    "json terms": lambda pairs: json.dumps(dict(typed(pairs))),
    "markdown table": each("| {} | {} |\n", "html", "| Front | Back |\n|---|---|\n{}"),
    "markdown list": each("- **{}**: {}\n", "typed", "# Words\n\n{}"),
    "html table": each("<tr><td>{}</td><td>{}</td></tr>", "html", "<table>{}</table>"),
    "html list": each("<li>{} – {}</li>", "html", "<html><ol>{}</ol></html>"),
    "html terms": each("<dt>{}</dt><dd>{}</dd>", "html", "<html><dl>{}</dl></html>"),
    "docx table": packed(
        docx, "<tr><tc><p>{}</p></tc><tc><p>{}</p></tc></tr>", "docx", "<tbl>{}</tbl>"
    ),
    "docx lines": packed(docx, "<p>{}<r><tab/></r>{}</p>", "docx"),
    "xlsx": packed(xlsx, f"<row>{XLSX_CELL * 2}</row>", "xlsx"),
    "ods": packed(
        lambda rows: ods(rows, ODS_STYLES),
        f"<table-row>{'<table-cell><p>{}</p></table-cell>' * 2}</table-row>",
        "ods",
    ),
    "anki export": each("{}\t{}\n", "html", "#separator:tab\n#html:true\n{}"),
    "anki package": lambda pairs: apkg(
        [f"{back.html}\tSee page 12\t{front.html}" for front, back in pairs],
        fields="Back Source Front",
    ),
    "anki cloze": cloze,
}


@pytest.mark.parametrize("layout", WRITERS)
@settings(max_examples=10, derandomize=True, deadline=None)
@given(pair_lists)
def test_each_pair_comes_back_whole_or_is_named_in_a_note(layout, pairs):
    reading = read_list(WRITERS[layout](pairs))
    gap = " […]" if layout == "anki cloze" else ""
    wanted = []
    for at, (front, back) in enumerate(pairs):
        named = any(front.typed[:2] in note.partition("(")[2] for note in reading["notes"])
        # Only a formula that has no plain form, or a row that is taken as the header, may go.
        if front.plain and back.plain and not (at == 0 and reading["settings"]["header"] and named):
            wanted.append((front.plain + gap, back.plain))
        else:
            assert named
    assert reading["pairs"] == wanted
