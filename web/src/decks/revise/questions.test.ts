import { expect, test } from "vitest";
import { completeDeck, rowsOf } from "../../storage/decks/deckFormat.ts";
import { questionFor } from "./questions.ts";

function ask(typed, ...rows) {
  const pairs = rows.map((row) => row.map((face) => (face.text ? face : { text: face })));
  const heard = pairs[0].map((face) => face.heard);
  const deck = completeDeck({ version: 1, name: "", languages: ["en", "de"], heard, pairs });
  return questionFor(deck, rowsOf(deck)[0], { typed, backwards: false });
}

test("just one option is right, and none is offered twice", () => {
  const rows = [
    ["bank", "Bank"],
    ["Bank", "Ufer"],
    ["bench", "bank"],
    ["dog", "Hund"],
    ["hound", "Hund"],
  ];
  const texts = ask(false, ...rows).options.map(({ text }) => text);
  expect(texts.sort()).toEqual(["Bank", "Hund"]);
  expect(ask(true, ...rows).accepted).toContain("Ufer");
});

test("the side that can be typed is the answer, and if neither can be it is chosen", () => {
  const picture = { text: "a dog", picture: "data:" };
  expect(ask(true, ["dog", "Hund"]).answer).toEqual({ text: "Hund", lang: "de" });
  expect(ask(true, ["dog", picture]).answer.text).toBe("dog");
  expect(ask(true, ["dog", "an animal that barks, ".repeat(3)]).answer.text).toBe("dog");
  expect(ask(true, ["dog", { text: "dog", heard: true }]).prompt.heard).toBe(true);
  for (const pair of [
    [picture, picture],
    ["dog", "dog"],
  ])
    expect(ask(true, pair).options).toHaveLength(1);
});
