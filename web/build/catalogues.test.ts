import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { expect, test, vi } from "vitest";
import { compileCatalogue } from "./catalogues.ts";

const PO = `
msgid "Hi {name}"
msgstr "Hallo {name}"

msgctxt "verb"
msgid "Open"
msgstr "Öffnen"

msgid "Untranslated"
msgstr ""

#, fuzzy
msgid "Unsure"
msgstr "Unsicher"

msgid "Broken {name}"
msgstr "Kaputt {name"
`;

test("a catalogue holds only the translations that can be used", () => {
  const warn = vi.fn();
  expect(compileCatalogue(PO, false, warn)).toEqual({
    [generateMessageId("Hi {name}")]: ["Hallo ", ["name"]],
    [generateMessageId("Open", "verb")]: ["Öffnen"],
  });
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Broken"));
});

test("the pseudo-language changes the letters and keeps the placeholders", () => {
  const messages = compileCatalogue(PO, true, vi.fn());
  expect(messages[generateMessageId("Hi {name}")]).toEqual(["⟦", "Ĥĩ ", ["name"], "⟧"]);
});
