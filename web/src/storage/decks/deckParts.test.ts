import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canonical } from "../merge/items.ts";
import { becoming, partsOf, withFace } from "./deckEdits.ts";
import { fromRows, rowsOf } from "./deckFormat.ts";
import { deckIn, deckRules } from "./deckParts.ts";
import { newDeck } from "./decks.ts";

const { join, isSound } = deckRules;
const pair = (text) => text.split("=").map((side) => ({ text: side }));
const FIRST = newDeck({ name: "Pets", pairs: ["a=1", "b=1", "c=1"].map(pair), revised: 5 });
const START = partsOf(FIRST);
const read = (parts) => deckIn(FIRST.origin, parts);
const listOf = (parts) =>
  read(parts)
    .pairs.map(([a, b]) => `${a.text}=${b.text}`)
    .join(" ");

const after = (parts, writer, stamp, edit) => join(parts, edit(parts, { writer, stamp }));
const rows = (change) => (parts, pen) =>
  becoming({ ...read(parts), ...fromRows(change(rowsOf(read(parts)))) })(parts, pen);
const typing = (at, side, text) => (parts, pen) => {
  const { pairs, pair_ids } = read(parts);
  return withFace(pair_ids[at], side, { text }, [pairs[at][side]])(parts, pen);
};

function textsIn(parts) {
  const { pairs, rivals } = read(parts);
  return [...pairs, ...rivals.faces.values()].flat(2).map(({ text }) => text);
}

const step = fc.record({
  kind: fc.constantFrom("type", "type", "add", "remove", "reverse", "setting", "hear", "hear"),
  device: fc.nat(2),
  other: fc.nat(2),
  row: fc.nat(9),
  side: fc.nat(1),
  clock: fc.constantFrom(0, 3, 1e12, 1e12 + 1, 9e12),
});

/** Three devices with wild clocks. `standing` has each text that nobody removed with it in sight. */
function play(steps) {
  const devices = [START, START, START];
  const standing = new Set();
  const changes = [];
  for (const [count, { kind, device, other, row, side, clock }] of steps.entries()) {
    const [parts, text] = [devices[device], `text${count}`];
    const deck = read(parts);
    const at = row % deck.pairs.length;
    const rivals = deck.rivals.faces.get(deck.pair_ids[at]) ?? [];
    if (kind === "hear") devices[device] = join(parts, devices[other]);
    if (kind === "hear" || (Number.isNaN(at) && kind !== "add")) continue;
    const gone = { type: [deck.pairs[at]?.[side]], remove: [deck.pairs[at], rivals].flat(2) };
    for (const face of gone[kind] ?? []) standing.delete(face.text);
    if (kind === "type" || kind === "add") standing.add(text);
    const edit = {
      type: typing(at, side, text),
      add: rows((all) => all.toSpliced(row, 0, { pair: pair(`${text}=new`) })),
      remove: rows((all) => all.toSpliced(at, 1)),
      reverse: rows((all) => all.toReversed()),
      setting: becoming({ ...deck, sided: !deck.sided, name: text }),
    }[kind];
    changes.push(edit(parts, { writer: `device${device}`, stamp: clock }));
    devices[device] = join(parts, changes.at(-1));
    const now = read(devices[device]);
    if (kind === "type") expect(now.pairs[at][side].text).toBe(text);
    if (kind === "add") expect(now.pairs[Math.min(row, deck.pairs.length)][0].text).toBe(text);
    if (kind === "remove") expect(now.pair_ids).toEqual(deck.pair_ids.toSpliced(at, 1));
    if (kind === "reverse") expect(now.pair_ids).toEqual(deck.pair_ids.toReversed());
    if (kind !== "reverse") expect(now.revised).toBeGreaterThan(deck.revised);
  }
  return { devices, standing, changes };
}

const histories = fc.array(step, { maxLength: 30, size: "max" });

test("the order and repetition of changes, part by part, do not matter", () => {
  const holds = fc.property(histories, fc.gen(), (steps, generate) => {
    const { devices, changes } = play(steps);
    const pieces = [START, ...changes, ...changes].flatMap(Object.entries);
    const shuffled = generate(fc.shuffledSubarray, pieces, { minLength: pieces.length });
    const whole = shuffled.map(([name, part]) => ({ [name]: part })).reduce(join, {});
    const [a, b, c] = devices;
    for (const other of [join(join(a, b), c), join(c, join(b, a)), join(whole, whole)])
      expect(canonical(other)).toBe(canonical(whole));
    expect(isSound(JSON.parse(canonical(whole)))).toBe(true);
  });
  fc.assert(holds, { seed: 1 });
});

test("whatever the clocks say, a text stays until someone who sees it replaces or removes it", () => {
  const holds = fc.property(histories, (steps) => {
    const { devices, standing } = play(steps);
    expect(textsIn(devices.reduce(join))).toEqual(expect.arrayContaining([...standing]));
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("of two edits of one face the later wins, and only such an edit leaves a rival", () => {
  const early = after(after(START, "x", 10, typing(0, 1, "earl")), "x", 11, typing(0, 1, "early"));
  const late = after(after(START, "y", 20, typing(0, 1, "late")), "y", 21, typing(1, 0, "B"));
  const both = join(early, late);
  expect(listOf(both)).toBe("a=late B=1 c=1");
  expect([...read(both).rivals.faces.values()]).toEqual([[[], [{ text: "early" }]]]);
});

test("a removed row stays away, unless it was edited unseen", () => {
  const removed = after(
    START,
    "x",
    99,
    rows((all) => all.slice(2)),
  );
  expect(listOf(join(removed, partsOf({ ...FIRST, revised: 1000 })))).toBe("c=1");
  expect(listOf(join(removed, after(START, "y", 1, typing(1, 1, "2"))))).toBe("b=2 c=1");
});

test("lists that two devices add stay in one piece, and each setting merges by itself", () => {
  const adding = (list) => rows((all) => [...all, ...list.map((one) => ({ pair: pair(one) }))]);
  const ours = after(START, "x", 1000, becoming({ ...FIRST, languages: ["de", ""] }));
  const theirs = after(START, "y", 2000, becoming({ ...FIRST, languages: ["", "en"] }));
  const both = join(
    after(ours, "x", 1000, adding(["p=1", "q=1"])),
    after(theirs, "y", 2000, adding(["r=1", "s=1"])),
  );
  expect(listOf(both)).toBe("a=1 b=1 c=1 p=1 q=1 r=1 s=1");
  expect(read(both).languages).toEqual(["de", "en"]);
});

test("a newer link, opened on a second device, brings corrections and undoes no edit", () => {
  const phone = after(START, "x", 10, typing(0, 1, "mine"));
  const laptop = partsOf(read(after(START, "teacher", 50, typing(1, 0, "B"))));
  expect(listOf(join(phone, laptop))).toBe("a=mine B=1 c=1");
  expect(read(join(phone, laptop)).rivals.faces.size).toBe(0);
});

test.each([
  { name: "Pets" },
  { name: [["x", -1, "Pets"]] },
  { sided: [["x", 1, "yes"]] },
  { "pair:a": [[], [], []] },
  { "pair:a": [[["x", 1, [7]]], [], [], []] },
  { revised: 1.5 },
  { version: 4 },
  { unknown: 1 },
])("%j is refused", (parts) => expect(isSound(parts)).toBe(false));
