"""What each container makes of its file, before anything is guessed."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.decks.archives import apkg, archive, docx, ods, xlsx
from tilenook.decks import ListError, read_list
from tilenook.decks.blocks import Aside, Table
from tilenook.decks.containers import open_file, open_text
from tilenook.decks.containers.kinds import text_format

# The same four pairs, as LibreOffice 7.4 and Anki 26.9 wrote them and as others are typed.
LISTS = sorted((Path(__file__).parents[1] / "fixtures/lists").iterdir())
PAIRS = [
    ("dog", "der Hund"),
    ("bird", "der Vogel"),
    ("square metre", "m²"),
    ("street", "die Straße"),
]


def outline(source, markup=None):
    """A table is its rows, a list item has a dash for each level, and an aside has a #."""
    if isinstance(source, bytes):
        blocks = open_file(source, {}).blocks
    else:
        blocks = open_text(source, {"format": markup}).blocks

    def short(block):
        if isinstance(block, Table):
            return [list(map(block.clean, row.cells)) for row in block.rows]
        return ("#" if isinstance(block, Aside) else "-" * block.depth) + block.text

    return list(map(short, blocks))


@pytest.mark.parametrize("path", LISTS, ids=lambda path: path.name)
def test_every_kind_of_file_gives_the_same_pairs(path):
    assert read_list(path.read_bytes())["pairs"] == PAIRS


@given(st.sampled_from(LISTS), st.integers(4, 70_000), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_refused(path, place, noise):
    data = path.read_bytes()
    place %= len(data)
    try:
        reading = read_list(data[:place] + noise + data[place + 1 :])
    except ListError:
        return
    assert reading["pairs"] or reading["notes"]


def test_an_xlsx_cell_is_its_text_without_its_reading_in_each_row_that_it_covers():
    strings = "<si><t>犬</t><rPh><t>イヌ</t></rPh></si><si><t>a_x000D_\nb</t></si>"
    water = '<r><t>H</t></r><r><rPr><vertAlign val="subscript"/></rPr><t>2</t></r><r><t>O</t></r>'
    rows = (
        '<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>'
        f'<row r="3"><c r="B3" t="inlineStr"><is>{water}</is></c><c><f>1+1</f><v>2</v></c></row>'
    )
    book = xlsx(rows, strings, after='<mergeCells><mergeCell ref="A2:A3"/></mergeCells>')
    assert outline(book) == [[["犬", "", "a\nb"], ["犬", "H₂O", "2"]]]


def test_an_emoji_that_is_escaped_in_two_halves_is_joined():
    book = xlsx('<row><c t="s"><v>0</v></c></row>', "<si><t>_xD83D__xDC36_</t></si>")
    assert outline(book) == [[["🐶"]]]


@pytest.mark.parametrize(
    ("number", "book", "shown"),
    [
        (31, "", "2024-03-07"),
        (57, "", "2024-03-07"),
        (14, '<workbookPr date1904="1"/>', "2028-03-08"),
    ],
)
def test_built_in_dates_are_dates(number, book, shown):
    styles = f'<cellXfs><xf numFmtId="{number}"/></cellXfs>'
    assert outline(xlsx("<row><c><v>45358</v></c></row>", "", styles, book)) == [[[shown]]]


def test_an_ods_cell_may_be_repeated_merged_or_hold_only_a_value():
    rows = (
        '<table-row><table-cell number-rows-spanned="2"><p>a<s c="2"/>b</p><p>c</p></table-cell>'
        '<table-cell number-columns-repeated="2"><p>d</p></table-cell></table-row>'
        '<table-row><covered-table-cell/><table-cell value="7"/></table-row>'
        '<table-row number-rows-repeated="1048574">'
        '<table-cell number-columns-repeated="16384"/></table-row>'
    )
    assert outline(ods(rows)) == [[["a  b\nc", "d", "d"], ["a  b\nc", "7"]]]


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def cell(text, look=""):
    return f"<tc><tcPr>{look}</tcPr><p>{run(text)}</p></tc>"


def test_a_word_document_is_read_with_its_changes_accepted():
    styles = '<style styleId="Titel1"><name val="heading 1"/></style>'
    body = (
        f'<p><pPr><pStyle val="Titel1"/></pPr>{run("Tiere")}</p>'
        f'<p><pPr><numPr><ilvl val="1"/><numId val="2"/></numPr></pPr>{run("dog ")}'
        f'<r><sym char="F0E0"/></r><del>{run(" Hnud")}</del><ins>{run(" Hund")}</ins></p>'
        f"<p>{run('cat')}{run('secret', '<vanish/>')}<r><tab/><t>Katze</t><br/><t>cow</t></r></p>"
        f"<p><r><ruby><rt>{run('いぬ')}</rt><rubyBase>{run('犬')}</rubyBase></ruby></r></p>"
    )
    assert outline(docx(body, styles)) == ["#Tiere", "--dog → Hund", "cat\tKatze", "cow", "犬"]


def test_a_word_table_has_titles_merged_cells_and_deleted_rows():
    rows = [
        cell("Unit 1", '<gridSpan val="2"/>'),
        cell("bank", '<vMerge val="restart"/>') + cell("Bank"),
        cell("", "<vMerge/>") + cell("Ufer"),
        "<trPr><del/></trPr>" + cell("old") + cell("alt"),
    ]
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    assert outline(docx(f"<tbl>{table}</tbl>")) == ["#Unit 1", [["bank", "Bank"], ["bank", "Ufer"]]]


def test_an_anki_package_says_what_it_leaves_out():
    assert "1 media file" in read_list(LISTS[0].read_bytes())["notes"][0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (archive({"collection.anki2": "", "collection.anki99": ""}), "Notes in Plain Text"),
        (archive({"collection.anki21b": "not zstd"}), "damaged"),
        (apkg(["a\tb"], "update col set models = '[1]'"), "damaged"),
        (apkg([]), "empty"),
        (archive({"content.xml": "", "mimetype": "opendocument.text"}), "OpenDocument text"),
        (archive({"content.xml": "", "META-INF/manifest.xml": "<encryption-data>"}), "password"),
        (archive({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "entities"),
        (xlsx('<row><c t="s"><v>9</v></c></row>'), "damaged"),
        (xlsx('<row r="1e999"><c><v>1</v></c></row>'), "damaged"),
        ('{"dog": "Hund",\n "cat" "Katze"}', "line 2, character 8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(data, cause):
    with pytest.raises(ListError, match=cause):
        read_list(data)


@pytest.mark.parametrize(
    ("html", "blocks"),
    [
        ("<tr><td>a<td>b<tr><td>c<td>d", [[["a", "b"], ["c", "d"]]]),
        ("<td>b</td></tr><tr><td>c</td><td>d</td></tr>", [[["b"], ["c", "d"]]]),
        ("<table><tr><td rowspan=2>a<td>b<tr><td>c</table>", [[["a", "b"], ["a", "c"]]]),
        ("<table><td>Menu<td><table><td>a<td>b</table></table>", ["Menu", [["a", "b"]]]),
        ("<table><td>a<br>b<br>c<td>x<br>y<br>z", [[["a", "x"], ["b", "y"], ["c", "z"]]]),
        ("<dl><dt>a<dd>b<dt>c<dd>d</dl>", ["-a", "--b", "-c", "--d"]),
        ("<p><ruby>犬<rp>(<rt>いぬ<rp>)</ruby> &lt;b&gt;<script>x</script>", ["犬 <b>"]),
        ("<p>x<sup>n−1</sup> on the 2<sup>nd</sup>", ["xⁿ⁻¹ on the 2nd"]),
        ("<p>a<span style='mso-tab-count:1'>&nbsp; </span>b", ["a\tb"]),
        ("<p>a <span style='font-family:Wingdings'>à</span> là", ["a → là"]),
        ("<p>a</p><p class='never closed", ["a", "#<p class='never closed"]),
    ],
)
def test_html(html, blocks):
    assert outline(html, "html") == blocks


@pytest.mark.parametrize(
    ("markdown", "blocks"),
    [
        ("a|b\n-|-\n`x\\|y`|[c](http://d)<br>e", [[["a", "b"], ["x|y", "c\ne"]]]),
        ("---\ntags: x\n---\n# T\n- [x] **a**: b[^1]", ["#tags: x", "#T", "-a: b"]),
        ("- [[page|a]]\n  - Vec<T>", ["-a", "--Vec<T>"]),
        ("2*3*4 is *24*", ["2*3*4 is 24"]),
        ("**kwargs - not **args", ["**kwargs - not **args"]),
        ("a\n: b", ["a", "-b"]),
        ("```\na - b\n```", ["a - b"]),
        ("- a\n\n```\ncode\n```", ["-a", "#code"]),
    ],
)
def test_markdown(markdown, blocks):
    assert outline(markdown, "markdown") == blocks


@pytest.mark.parametrize(
    "json",
    [
        '{"dog": "Hund", "cat": "Katze"}',
        '[["dog", "Hund"], ["cat", "Katze"]]',
        '// Pets\n[["dog", "Hund"], ["cat", "Katze"]]',
        '[{"dog": "Hund"}, {"cat": "Katze"}]',
        '{"en": "dog", "de": "Hund"}\n{"en": "cat", "de": "Katze"}',
        '[{"id": 1, "name": {"en": "dog", "de": "Hund"}},'
        ' {"id": 2, "name": {"de": "Katze", "en": "cat"}}]',
        '{"title": "Pets", "cards": [{"q": "dog", "a": ["Hund"]}, {"q": "cat", "a": ["Katze"]}]}',
        '{"Unit 1": [["dog", "Hund"]], "Unit 2": [["cat", "Katze"]]}',
        '{"dog": {"de": "Hund", "known": true}, "cat": {"de": "Katze", "known": false}}',
    ],
)
def test_json(json):
    assert read_list(json)["pairs"] == [("dog", "Hund"), ("cat", "Katze")]


@pytest.mark.parametrize(
    "text",
    [
        "<table>\ta table\n<tr>\ta row",
        "<p>,a paragraph\n</p>,its end",
        "[a] - the vowel of father\n[i] - the vowel of see",
        "{} - a set\n[] - a list",
        "- dog - Hund\n- cat - Katze",
        "#separator:tab\n**\tpower\n**a**\tbold",
    ],
)
def test_a_list_about_markup_is_plain_text(text):
    assert text_format(text) == "text"


MARKS = [*'<>[]{}",:|*`\n a-#', "<td>", "<tr>", "</table>", "<table>", "<li>", "\n-|-\n", '"a":']


@given(st.lists(st.sampled_from(MARKS)).map("".join), st.sampled_from(["html", "markdown", "json"]))
def test_any_markup_is_read_or_refused(text, markup):
    try:
        reading = read_list(text, format=markup)
    except ListError:
        return
    assert all(map(all, reading["pairs"]))


@pytest.mark.parametrize("text", ['{"dog": "Hund", "cat": "Katze"}', "dog,Hund\ncat,Katze"])
def test_a_list_in_a_code_fence_reads_as_it_does_bare(text):
    assert read_list(f"```data\r\n{text}\n```\n")["pairs"] == [("dog", "Hund"), ("cat", "Katze")]
