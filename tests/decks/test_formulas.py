"""A formula keeps its meaning, and what a file hides stays off the cards."""

import json
import re

import pytest

from tests.decks.archives import docx, ods, xlsx
from tilenook.decks import ListError, read_list
from tilenook.decks.containers.html import text_of

OTHERS = [("dog", "Hund"), ("cat", "Katze")]
ASKED = {"header": False, "columns": [1, 2]}


def page(cell, head="", row=""):
    others = "".join(f"<tr><td>{front}<td>{back}" for front, back in OTHERS)
    return f"<html><head>{head}</head><table><tr {row}><td>{cell}</td><td>it</td></tr>{others}"


def word(cell, row=""):
    rows = [f"{row}<tc><p>{cell}</p></tc><tc><p>{run('it')}</p></tc>"]
    rows += ["".join(f"<tc><p>{run(face)}</p></tc>" for face in pair) for pair in OTHERS]
    return docx("<tbl>" + "".join(f"<tr>{one}</tr>" for one in rows) + "</tbl>")


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def excel(runs, row="", styles=""):
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    others = "".join(f"<row>{cell(front)}{cell(back)}</row>" for front, back in OTHERS)
    first = f'<row {row}><c t="s" s="1"><v>0</v></c>{cell("it")}</row>'
    return xlsx(first + others, f"<si>{runs}</si>", styles)


def calc(cell, row=""):
    styles = (
        '<style name="up"><text-properties text-position="super 58%"/></style>'
        '<style name="greek"><text-properties font-name="Symbol1"/></style>'
    )
    cells = "<table-cell><p>{}</p></table-cell><table-cell><p>{}</p></table-cell>".format
    others = "".join(f"<table-row>{cells(*pair)}</table-row>" for pair in OTHERS)
    return ods(f"{styles}<table-row {row}>{cells(cell, 'it')}</table-row>{others}")


def markdown(cell):
    return f"| | |\n-|-\n{cell}|it\ndog|Hund\ncat|Katze"


def text(cell):
    return f"{cell}\tit\ndog\tHund\ncat\tKatze"


def records(cell):
    return json.dumps([(cell, "it"), *OTHERS])


def pasted(cell):
    return text_of(page(cell))


def face(source):
    """Return the first row's front, or the note on why the row was skipped."""
    reading = read_list(source, **ASKED)
    assert reading["pairs"][-2:] == OTHERS
    if reading["pairs"][:-2]:
        return reading["pairs"][0][0]
    return next(note for note in reading["notes"] if "skipped" in note).partition(": ")[2]


LOST = "its formula cannot be written as plain text (… it)."


@pytest.mark.parametrize("container", [page, markdown, text, records, pasted])
@pytest.mark.parametrize(
    ("html", "plain"),
    [
        ("4<sup>1/2</sup>", "4^(1/2)"),
        ("10<sup>0</sup><sup>.</sup><sup><b>5</b></sup>", "10^(0.5)"),
        ("2<sup>x</sup> + 2<sup>x</sup>y", "2^x + 2^(x)y"),
        ("e<sup>−x<sup>2</sup></sup>", "e^(−x²)"),
        ("v<sub>max</sub> SO<sub>4</sub><sup>2−</sup>", "v_(max) SO₄²⁻"),
        ("1<sup>er</sup> XIX<sup>e</sup> e<sup>st</sup>", "1er XIXᵉ e^(st)"),
    ],
)
def test_raised_and_lowered_text(container, html, plain):
    assert face(container(html)) == plain


@pytest.mark.parametrize("container", [page, markdown, text])
@pytest.mark.parametrize(
    ("tex", "plain"),
    [
        (r"$\ce{NH4^+}$", "NH₄⁺"),
        (r"\ce{2H2 + O2 -> 2H2O}", "2H₂ + O₂ → 2H₂O"),
        (r"$\ce{Ca(OH)2 + Na+ + SO4^2-}$", "Ca(OH)₂ + Na⁺ + SO₄²⁻"),
        ("$x^2$", "x²"),
        (r"[latex]${x^2}^3 \not= \sqrt{x^2}$ or $y$[/latex]", "(x²)³ ≠ √(x²) or y"),
        (r"\(\pi r^2\)", "πr²"),
        (r"$\frac{-b \pm \sqrt{b^2-4ac}}{2a}$", "(-b ± √(b²-4ac))/(2a)"),
        (r"$\frac{1}{2}mv^2$ or $2\frac12$", "(1/2)mv² or 2 1/2"),
        (r"$$\sqrt[3]{8} \cdot \sqrt{2}x \le 90^\circ$$", "∛8 · (√2)x ≤ 90°"),
        (r"[$]a_1 * b_{ij} * \sin x[/$]", "a₁ * b_(ij) * sin x"),
        *((lost, LOST.replace("…", lost)) for lost in [r"$\binom{4}{2}$", r"$\frac{1}{$"]),
        *((same, same) for same in ["$5 or $10", "5$ or 6$", "$HOME/$USER", "$a.$b", "$5-$6"]),
    ],
)
def test_tex(container, tex, plain):
    assert face(container(tex)) == plain


def test_code_and_our_own_export_keep_their_tex():
    assert face(markdown("`$x_1$`")) == "$x_1$"
    assert read_list('"Front","Back"\n"$x^2$","TeX"\n')["pairs"] == [("$x^2$", "TeX")]


@pytest.mark.parametrize(
    ("math", "plain"),
    [
        ("<f><num>[1]</num><den>[2]</den></f>", "1/2"),
        ("<f><num>[a][+b]</num><den>[2c]</den></f>", "(a+b)/(2c)"),
        ('<rad><radPr><degHide val="1"/></radPr><deg/><e>[16]</e></rad>', "√16"),
        ("<rad><deg>[5]</deg><e>[x+1]</e></rad>", "(x+1)^(1/5)"),
        ("<sSup><e><f><num>[1]</num><den>[2]</den></f></e><sup>[2]</sup></sSup>", "(1/2)²"),
        ('<d><dPr><begChr val="|"/><endChr val="|"/></dPr><e>[x]</e></d>', "|x|"),
        ("<sSup><e><d><e>[a+b]</e></d></e><sup>[2]</sup></sSup>", "(a+b)²"),
        ("<sPre><sub>[6]</sub><sup>[14]</sup><e>[C]</e></sPre>", "¹⁴₆C"),
        (
            '<nary><naryPr><chr val="∑"/></naryPr><sub>[1]</sub><sup>[n]</sup><e>[k]</e></nary>',
            "∑₁ⁿ k",
        ),
        ("<func><fName>[sin]</fName><e>[x]</e></func>", "sin x"),
        ("<m><mr><e>[1]</e><e>[2]</e></mr></m>", LOST),
        ('<f><fPr><type val="noBar"/></fPr><num>[4]</num><den>[2]</den></f>', LOST),
    ],
)
def test_office_math_in_a_document_and_in_a_paste(math, plain):
    runs = re.sub(r"\[(.*?)\]", r"<r><t>\1</t></r>", math)
    assert face(word(f"<oMath>{runs}</oMath>")) == plain
    pasted = re.sub(
        r"\[(.*?)\]", r"<i><span><m:r>\1</m:r></span></i>", re.sub("(</?)", r"\1m:", math)
    )
    picture = "<![if !msEquation]><!--[if gte vml 1]><v:shape/><![endif]--><img><![endif]>"
    comment = f"<!--[if gte msEquation 12]><m:oMath>{pasted}</m:oMath><![endif]-->"
    assert face(page(comment + picture)) == plain


UP = '<vertAlign val="superscript"/>'
ROOT = "<math><msqrt><mfrac><mn>1</mn> <mi>x</mi></mfrac></msqrt><annotation>t</annotation></math>"
FONTS = '<font/><font><name val="Symbol"/></font><cellXfs><xf/><xf fontId="1"/></cellXfs>'
HIDDEN = "it is hidden (secret it)."
SOURCES = {
    "4^(1/2)": [
        word(run("4") + run("1", UP) + run("/2", UP)),
        word(run("4") + run("1/2", '<position val="6"/>')),
        excel(run("4") + run("1", UP) + run("/2", UP)),
        calc('4<span style-name="up">1<span style-name="other">/</span>2</span>'),
        page('4<span class="c1">1/2</span>', "<style>.c1{color:red;vertical-align:super}</style>"),
    ],
    "πr": [
        word('<r><sym font="Symbol" char="F070"/></r>' + run("r")),
        word(run("p", '<rFonts ascii="Symbol"/>') + run("r")),
        excel(run("p", '<rFont val="Symbol"/>') + run("r")),
        excel(run("p") + run("r", '<rFont val="Arial"/>'), styles=FONTS),
        calc('<span style-name="greek">p</span>r'),
        page("<span style='font-family:\"Symbol\",serif'>p</span>r"),
        page("<font face=Symbol>p</font>r"),
        text('<font face="Symbol">p</font>r'),
    ],
    "√(1/x)": [
        page(f'{ROOT}<span class="katex-html">x1</span>'),
        page(f'<span class="mwe-math-mathml-inline" style="display: none">{ROOT}</span><img>'),
    ],
    LOST: [word("<r><object/></r>"), word(r"<r><instrText> EQ \f(1,2)</instrText></r>")],
    HIDDEN: [
        word(run("secret"), "<trPr><hidden/></trPr>"),
        excel(run("secret"), 'hidden="1"'),
        calc("secret", 'visibility="filter"'),
        page("secret", row="style='display:none'"),
        page("secret", row="hidden"),
    ],
    "1914": [
        word(run("1914", '<position val="1"/>')),
        page("19<span style='display:none'>14</span>", "<meta name=ProgId content=Excel.Sheet>"),
        page("1914<span style='display:none'>sort key</span>"),
        page('1914<a class="comment-indicator"></a><comment>check</comment>'),
        page("1914<span class=MsoCommentReference><a class=msocomanchor>[A1]</a></span>"),
        page('1914<sup><a href="#cmnt1">[a]</a></sup>'),
        calc("1914<annotation><p>check</p></annotation>"),
    ],
}


@pytest.mark.parametrize(
    ("plain", "at"), [(plain, at) for plain in SOURCES for at in range(len(SOURCES[plain]))]
)
def test_containers_agree(plain, at):
    assert face(SOURCES[plain][at]) == plain


def test_a_paste_as_text_keeps_its_cells_and_the_mark_of_a_lost_formula():
    assert face(pasted("a<br>&quot;b&quot;")) == 'a\n"b"'
    assert face(pasted("<math><mtable></mtable></math>")) == LOST


def with_hidden_column(row, cell):
    rows = ((front, f"old {front}", back) for front, back in OTHERS)
    return "".join(row.format("".join(map(cell.format, cells))) for cells in rows)


@pytest.mark.parametrize(
    "source",
    [
        xlsx(
            '<col min="2" max="2" hidden="1"/>'
            + with_hidden_column("<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>')
        ),
        ods(
            '<table-column/><table-column visibility="collapse"/>'
            + with_hidden_column("<table-row>{}</table-row>", "<table-cell><p>{}</p></table-cell>")
        ),
        "<table><col><col style='display:none'>" + with_hidden_column("<tr>{}", "<td>{}"),
    ],
    ids=["xlsx", "ods", "html"],
)
def test_a_hidden_column_is_left_out_with_a_note(source):
    reading = read_list(source)
    assert reading["pairs"] == OTHERS
    assert reading["notes"] == ["These columns are hidden, so they were not read: 2."]


def test_a_separator_inside_tex_does_not_split():
    pairs = [("a - b", "difference"), ("a + b", "sum"), ("E = mc²", "energy")]
    assert read_list("$a - b$ - difference\n$a + b$ - sum\n$E = mc^2$ - energy")["pairs"] == pairs


def test_too_much_tex_is_refused():
    with pytest.raises(ListError, match="500,000"):
        read_list(f"${'x' * 900}$\ty\n" * 600)


def test_footnote_marks_and_the_comments_of_google_docs_enter_no_card():
    listed = "# Words\n\n- area<sup>2</sup> - m<sup>2</sup>\n- dog - Hund\n\n[2] From a book."
    assert read_list(listed)["pairs"][0] == ("area", "m²")
    comment = "<div><p><a href='#cmnt_ref1'>[a]</a>check - this</p><p>and - that</p></div>"
    assert read_list(f"<body><p>dog - Hund</p>{comment}<p>cat - Katze</p>")["pairs"] == OTHERS


def test_plain_ascii_needs_no_note():
    assert read_list(b"dog;Hund\ncat;Katze")["notes"] == []


def test_the_whole_file_decides_its_encoding():
    rows = "".join(f"word {number};Wort {number}\n" for number in range(15_000))
    assert read_list(f"{rows}cheese;Käse".encode("cp1252"))["pairs"][-1] == ("cheese", "Käse")
