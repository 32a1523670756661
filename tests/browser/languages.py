"""Ways to drive a page in any language, and to find text that does not fit."""

import re
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parents[2] / "web/src/locales"
LANGUAGES = sorted(path.stem for path in LOCALES.glob("*.po"))

_MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")

# The app follows the browser's language, so a page changes where it stands. English comes last.
_IN_EVERY_LANGUAGE = """async (tags) => {
  const misfits = MISFITS
  const frame = () => new Promise(requestAnimationFrame);
  const found = [];
  for (const tag of tags) {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
    do await new Promise((resume) => setTimeout(resume));
    while (document.documentElement.lang !== tag);
    if (misfits().length === 0) continue;
    // What is laid out by script may be a frame behind.
    await document.fonts.ready.then(frame).then(frame);
    found.push(...misfits().map((fault) => `${tag}: ${fault}`));
  }
  return found;
}""".replace("MISFITS", _MISFITS)


@cache
def _catalogue(language):
    entries = r'\n(?:msgctxt "(.*)"\n)?msgid "(.*)"\nmsgstr "(.*)"'
    found = re.findall(entries, (LOCALES / f"{language}.po").read_text("utf-8"))
    return {(context, english): text for context, english, text in found}


def translated(language, english, context=""):
    return _catalogue(language)[context, english]


def misfits(page):
    return page.evaluate(_MISFITS)


def misfits_in_every_language(page):
    return page.evaluate(_IN_EVERY_LANGUAGE, sorted(LANGUAGES, key=lambda tag: tag == "en"))
