import { msg } from "@lingui/core/macro";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { afterEach, expect, test } from "vitest";
import { i18n } from "./i18n.ts";
import { refusalText, say } from "./language.ts";
import { amount, factsOf, inSeconds, listOf } from "./words.ts";

const GERMAN = {
  cells: compileMessage("{count, plural, one {# Feld} other {# Felder}} bei {places}"),
  row: compileMessage("Reihe {row}"),
};
const row = (row: number) => ({ id: "row", values: { row }, text: `row ${row}` });
const CELLS = { id: "cells", values: { count: 2500, places: [row(1), "B", 3] }, text: "English" };

afterEach(() => i18n.loadAndActivate({ locale: "en", messages: {} }));

test("English needs no catalogue", () => {
  expect(say(msg`It's ${{ name: "{Ann}" }}'s “turn”`)).toBe("It's {Ann}'s “turn”");
  expect(say(CELLS)).toBe("English");
  expect([amount(1, "moves"), amount(2500, "moves")]).toEqual(["1 move", "2,500 moves"]);
  expect([amount(85, "percent"), amount(1.234, "per-second")]).toEqual(["85%", "1.23"]);
  expect(inSeconds(1200)).toBe("1.20 s");
  expect(listOf(["a", "b", "c"])).toBe("a, b and c");
});

test("Python's words are translated with their nested words, lists and plurals", () => {
  i18n.loadAndActivate({ locale: "de", messages: GERMAN });
  expect(say(CELLS)).toBe("2.500 Felder bei Reihe 1, B und 3");
  expect(refusalText({ message: "row 2", words: row(2) })).toBe("Reihe 2");
});

test("no dot stands beside a number in the Arabic script, where it would be a zero", () => {
  expect(factsOf("3BV 7", "2 s")).toBe("3BV 7 · 2 s");
  for (const locale of ["ar", "fa"]) {
    i18n.loadAndActivate({ locale, messages: {} });
    expect(factsOf("3BV 7", "2 s")).toBe("\u20683BV 7\u2069، \u20682 s\u2069");
  }
});

test("what a catalogue lacks is said in English, never as an id", () => {
  i18n.loadAndActivate({ locale: "de", messages: GERMAN });
  expect(say({ id: "constructor", values: {}, text: "English" })).toBe("English");
  expect(amount(2, "moves")).toBe("2 moves");
  expect(refusalText({ message: "No." })).toBe("No.");
});
