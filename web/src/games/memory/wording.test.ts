import { expect, test } from "vitest";
import type { Player, Standing } from "../../engine/generated/memory.ts";
import { verdict } from "./wording.ts";

const person = (seat: number): Player => ({ kind: "person", seat });
const computer: Player = { kind: "computer", strength: "perfect" };
const inRoom = (seat: number | null) => ({ seat, names: { 0: "Red", 1: "Blue", 2: "Green" } });

test.each([
  [[person(0), computer], [0, 1], undefined, "You tied with Computer"],
  [[person(0), person(0)], [0, 1], undefined, "A tie between Player 1 and Player 2"],
  [[person(0), person(1)], [0, 1], inRoom(1), "You tied with Red"],
  [[person(0), person(1)], [0, 1], inRoom(null), "A tie between Red and Blue"],
  [[person(0), person(1), person(2)], [0, 1], inRoom(2), "You lost to Red and Blue"],
  [[person(0), person(1)], [1], inRoom(null), "Blue won"],
  [[person(0), computer], [0], undefined, "You won"],
])("the verdict on %j, won by %j", (players, winners, seating, words) => {
  const standing = { tallies: players.map((player) => ({ player })), winners } as Standing;
  expect(verdict(standing, seating)).toBe(words);
});
