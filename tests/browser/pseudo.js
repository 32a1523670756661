// Keeps a page in the pseudo-language, and reports each text that it ever shows or speaks.
(() => {
  if (!location.protocol.startsWith("http")) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", "pseudo");
  history.replaceState(history.state, "", address);

  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "aria-roledescription",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
  ];
  const MARKUP = "a, b, bdi, code, em, i, strong";
  const NOT_WORDS = "#too-old, kbd, noscript, script, style, textarea";
  const reported = new Set();

  /** An element's own text, with any markup that is part of a sentence. Other children end a line. */
  function ownText(element) {
    let text = "";
    for (const child of element.childNodes) {
      if (child.nodeType === Node.TEXT_NODE) text += child.data;
      else if (isInSentence(child, text)) text += child.textContent;
      else text += "\n";
    }
    return text;
  }

  function isInSentence(child, before) {
    const inMessage = before.split("⟦").length > before.split("⟧").length;
    const isProse = [...child.parentNode.childNodes].some((node) => node.data?.trim());
    return inMessage || (isProse && child.matches?.(MARKUP) && child.textContent.includes("⟦"));
  }

  function look() {
    // The page's title is English until its script has chosen the language.
    if (!document.querySelector("#app > *")) return;
    const texts = [document.title];
    for (const element of document.body.querySelectorAll("*")) {
      texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name)));
      if (element.matches("datalist > option")) texts.push(element.value);
      if (!element.closest(NOT_WORDS)) texts.push(ownText(element));
    }
    const fresh = texts.filter((text) => text?.trim() && !reported.has(text) && reported.add(text));
    if (fresh.length > 0) window.reportTexts(fresh);
  }

  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(look).observe(document, { ...changes, attributeFilter: ATTRIBUTES });

  // A list that Intl has written counts as one message.
  const { format } = Intl.ListFormat.prototype;
  Intl.ListFormat.prototype.format = function (items) {
    return `⟦${format.call(this, items)}⟧`;
  };
  navigator.share = async ({ text }) => window.reportTexts([text]);
})();
