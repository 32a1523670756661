"""Excel's number formats: how often ours, and ssf's if it is installed, agree with LibreOffice.

ssf 0.2.2 does not start with a current Babel: `pip install ssf babel==2.13.1`.
"""

import csv
import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from benchmarks.report import report
from tilenook.decks.containers.display import displayed

NUMBERS = [0, 7, -7, 0.5, 1 / 3, 2.675, -1234.567, 0.00001234, 99.999, 5551234, 2125551234, 1.5e15]
NUMBER_FORMATS = [
    *["General", "0", "0.00", "000", "#,##0", "#,##0.00", "0%", "0.0%", "#.##", "0.0#", "0,"],
    *["0.00E+00", "##0.0E+0", "# ?/?", "# ??/??", "?/8", '0.0,,"M"', '0.00\\ "kg"', "00000-0000"],
    *["#,##0;(#,##0)", "#,##0.00;[Red]-#,##0.00", '0;-0;"none"', "0;;", '"$"#,##0.00', "@"],
    *["[$€-407]#,##0.00", '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'],
    *["[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", '[=0]"no";[=7]"seven";0.0', 'General" cm"'],
    *['[>=1000000]0.0,,"M";[>=1000]0.0,"K";0', '0#" "##" "##" "##" "##', '0"; "0'],
]
DATES = [61, 367.25, 36526, 43586.5, 45358.586805556, 45657.999]
DATE_FORMATS = [
    *["yyyy-mm-dd", "dd.mm.yyyy", "d/m/yy", "d-mmm-yy", "mmmm yyyy", "dddd, d mmmm", "ddd mmmmm"],
    *["h:mm", "hh:mm:ss", "h:mm AM/PM", "h:mm A/P", "h:mm a/p", "mm:ss.0", "[h]:mm", "[mm]:ss"],
    *['yyyy"年"m"月"d"日"', '[$-411]ggge"年"m"月"d"日"', "[$-411]ge.m.d", "[$-411]m/d(aaa)"],
    *["[$-409]mmmm d, yyyy;@", "[$-407]d. mmmm yyyy", "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy"],
]
CASES = [*product(NUMBERS, NUMBER_FORMATS), *product(DATES, DATE_FORMATS)]


def libreoffice() -> list[str]:
    book = Workbook()
    sheet = book.worksheets[0]
    for row, (value, pattern) in enumerate(CASES, 1):
        sheet.cell(row, 1, row)
        sheet.cell(row, 2, value).number_format = pattern
    with TemporaryDirectory() as folder:
        book.save(Path(folder, "cases.xlsx"))
        profile = f"-env:UserInstallation={Path(folder).as_uri()}"
        target = "csv:Text - txt - csv (StarCalc):44,34,76"
        command = ["soffice", profile, "--headless", "--convert-to", target, "cases.xlsx"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with Path(folder, "cases.csv").open(encoding="utf-8", newline="") as file:
            return [row[1] for row in csv.reader(file)]


def main() -> None:
    if not shutil.which("soffice"):
        print("  Skipped: LibreOffice is not installed.")
        return
    shows: dict[str, Callable[[float, str], str]] = {"ours": displayed}
    with suppress(ModuleNotFoundError):
        peer = import_module("ssf").SSF(errors="ignore")
        shows["peer: ssf"] = lambda value, pattern: peer.format(pattern, value)
    expected = libreoffice()
    for name, show in shows.items():
        # Spaces that only line columns up do not matter on a card.
        same = sum(
            "".join(show(*case).split()) == "".join(text.split())
            for case, text in zip(CASES, expected, strict=True)
        )
        report(f"{name}, agreeing with LibreOffice", same, f"of {len(CASES)}")
