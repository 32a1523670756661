// Lists the text of a page, or of its dialog, that cannot be read whole or would be misread.
() => {
  /** These scroll sideways by design. */
  const SCROLL_AREAS = ".minefield, .mark-table, .crew";
  /** Text must stay inside these, although they do not cut it. */
  const FRAMES = "button, .button, .panel, .result, html";
  /** Chinese and Japanese break between any two characters. */
  const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\d]{2,}/gu;
  const SELECT_ARROW = 16;

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const [found, lines, range] = [new Set(), [], document.createRange()];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isBeside = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const isPast = (a, b) => a.bottom - a.height / 3 > b.bottom || a.top + a.height / 3 < b.top;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(a.height, b.height);

  /** The boxes around an element, from the inside out, as far as the first scroll area. */
  function boxesAround(element) {
    if (!element || element.matches(SCROLL_AREAS)) return [];
    const { overflowX, overflowY, clipPath, position, backgroundColor } = getComputedStyle(element);
    const box = {
      element,
      covers: /fixed|sticky/.test(position) || (position === "absolute" && backgroundColor !== "rgba(0, 0, 0, 0)"),
      edges: element.getBoundingClientRect(),
      isOnlySpoken: clipPath === "inset(50%)",
      scrolls: overflowY === "auto" && element !== root,
      holdsAcross: overflowX !== "visible" || element.matches(FRAMES),
      holdsDown: /hidden|clip/.test(overflowY) || element.matches("button, .button"),
    };
    const outer = element.matches("dialog") ? [] : boxesAround(element.parentElement);
    return [box, ...outer];
  }

  function checkText(node) {
    const [text, boxes] = [node.data.trim(), boxesAround(node.parentElement)];
    if (boxes.some((box) => box.isOnlySpoken)) return;
    // A sheet that is laid over the page hides what is under it.
    const layer = boxes.find((box) => box.covers)?.element;
    range.selectNode(node);
    const own = [...range.getClientRects()];
    for (const line of own) {
      const cuts = ({ edges, holdsAcross, holdsDown }) =>
        (holdsAcross && isBeside(line, edges)) || (holdsDown && isPast(line, edges));
      if (boxes.some(cuts)) found.add(`cut: ${text}`);
      const isScrolledAway = boxes.some(({ edges, scrolls }) => scrolls && isPast(line, edges));
      if (isScrolledAway || node.parentElement.closest(SCROLL_AREAS)) continue;
      for (const other of lines)
        if (other.node !== node && other.layer === layer && overlap(line, other.line))
          found.add(`overlap: ${text} / ${other.text}`);
      lines.push({ node, text, line, layer });
    }
    for (const { 0: word, index } of own.length > 1 ? node.data.matchAll(WORD) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (parts.some(({ top }) => top > parts[0].top + parts[0].height / 2))
        found.add(`broken: ${word}`);
    }
  }

  /** A chosen option or a placeholder has no box of its own to measure. */
  function checkField(field) {
    const chosen = field.selectedOptions?.[0]?.text;
    const text = chosen ?? (field.value ? "" : field.placeholder);
    if (!text) return;
    const style = getComputedStyle(field);
    const pixels = (name) => Number.parseFloat(style[name]);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const across = pixels("paddingLeft") + pixels("paddingRight") + (chosen ? SELECT_ARROW : 0);
    const down = pixels("paddingTop") + pixels("paddingBottom");
    const wraps = chosen && style.whiteSpace === "normal";
    const rows = wraps ? Math.floor((field.clientHeight - down) / pixels("fontSize")) : 1;
    const room = field.clientWidth - across + 1;
    const isOver = (part, limit) => pen.measureText(part).width > limit;
    if (isOver(text, rows * room) || text.match(WORD)?.some((word) => isOver(word, room)))
      found.add(`cut: ${text}`);
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: owner } = walker.currentNode;
    if (owner.matches("details:not([open])")) continue;
    if (data.trim() && !owner.closest("svg, textarea, select") && isShown(owner))
      checkText(walker.currentNode);
  }
  [...root.querySelectorAll("select, input")].filter(isShown).forEach(checkField);
  for (const box of [document.documentElement, root])
    if (box.scrollWidth > box.clientWidth) found.add("it scrolls sideways");
  // What was announced is not seen, and may be in the language before this one.
  const announced = root.querySelector(".unseen[aria-live]:has(> p)")?.textContent ?? "";
  const text = `${document.title} ${root.textContent.replace(announced, "")}`;
  if (document.documentElement.lang === "ar")
    for (const [dotted] of text.matchAll(/.{0,9}[·•∙⋅].{0,9}/g))
      found.add(`a dot reads as a zero: ${dotted}`);
  return [...found];
};
