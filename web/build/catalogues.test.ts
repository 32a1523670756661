import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { expect, test, vi } from "vitest";
import { keyOf } from "../src/ui/language/compiled.ts";
import { compileCatalogue } from "./catalogues.ts";

const PO = `
#: src/tilenook/names.py
msgid "Hi {name}"
msgstr "Hallo {name}"

#: web/src/Menu.tsx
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
    [keyOf(["Open"], "verb")]: ["Öffnen"],
  });
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Broken"));
});

test("the pseudo-language changes the letters and keeps the placeholders", () => {
  const messages = compileCatalogue(PO, true, vi.fn());
  expect(messages[generateMessageId("Hi {name}")]).toEqual(["⟦", "Ĥĩ ", ["name"], "⟧"]);
});
