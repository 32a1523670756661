"""Ways to drive a page in any language, and to find text that does not fit."""

import re
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parents[2] / "web/src/locales"
LANGUAGES = sorted(path.stem for path in LOCALES.glob("*.po"))

# Text that leaves the screen or its own control, is cut by a box, or lies over other text.
_MISFITS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const [found, lines] = [new Set(), []];
  const outside = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(a.height, b.height);
  for (let node; (node = walker.nextNode()); ) {
    const [text, owner] = [node.data.trim(), node.parentElement];
    if (!text || owner.closest(".unseen, svg, textarea, select")) continue;
    if (!owner.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      let scrolls = false;
      for (let box = owner; box && !scrolls; box = box.parentElement) {
        const { overflowX, overflowY, clipPath } = getComputedStyle(box);
        const edges = box.getBoundingClientRect();
        scrolls = overflowX === "auto" || clipPath !== "none";
        const holds = overflowX !== "visible" || box.matches("button, .button, .panel, html");
        const below = /hidden|clip/.test(overflowY) && line.bottom - line.height / 3 > edges.bottom;
        if (!scrolls && ((holds && outside(line, edges)) || below)) found.add(`cut: ${text}`);
      }
      if (scrolls && root === document.body) continue;
      for (const other of lines)
        if (other.node !== node && overlap(line, other.line))
          found.add(`overlap: ${text} / ${other.text}`);
      lines.push({ node, text, line });
    }
  }
  for (const box of [document.documentElement, root])
    if (box.scrollWidth > box.clientWidth) found.add("it scrolls sideways");
  return [...found];
}"""


@cache
def _catalogue(language):
    entries = r'\n(?:msgctxt "(.*)"\n)?msgid "(.*)"\nmsgstr "(.*)"'
    found = re.findall(entries, (LOCALES / f"{language}.po").read_text("utf-8"))
    return {(context, english): text for context, english, text in found}


def translated(language, english, context=""):
    return _catalogue(language)[context, english]


def misfits(page):
    return page.evaluate(_MISFITS)
