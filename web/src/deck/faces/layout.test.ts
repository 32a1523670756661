import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fontSizeOf, type Layout, layOut, layOutSheet, textBox } from "./layout.ts";
import { heightOf, type Measured, measured, piecesOf, widestWord } from "./typesetting.ts";

// As wide as the app's font, in which "Meerschweinchen" is a little over eight ems.
const measure = (text: string) => measured(text, (word) => 0.56 * word.length);
const PETS = ["guinea pig", "Meerschweinchen", "dog", "Hund", "cat", "Katze"].map(measure);
const PHONE = { width: 330, height: 290 };
const PROJECTOR = { width: 1600, height: 890 };

function expectReadable(layout: Layout, texts: Measured[]): void {
  const box = textBox(layout);
  const fontSizes = texts.map((text) => fontSizeOf(text, layout));
  expect(Math.max(...fontSizes)).toBeLessThanOrEqual(1.5 * Math.min(...fontSizes));
  for (const text of texts)
    expect(heightOf(text, fontSizeOf(text, layout), box.width)).toBeLessThanOrEqual(box.height);
}

const isWhole = (layout: Layout, texts: Measured[]) =>
  texts.every(
    (text) => widestWord([text]) * fontSizeOf(text, layout) <= textBox(layout).width + 1e-9,
  );

test.each([
  [PHONE, 14],
  [PROJECTOR, 36],
])("six pairs with a long word fit %o in type of %d px", (space, least) => {
  const layout = layOut(12, space, PETS);
  expect(layout.fontSize).toBeGreaterThanOrEqual(least);
  expect(Math.ceil(12 / layout.columns) * layout.height).toBeLessThanOrEqual(space.height);
  expect(isWhole(layout, PETS)).toBe(true);
});

test("pictures get nearly square cards that fill a projector", () => {
  const { columns, width, height } = layOut(12, PROJECTOR, []);
  expect(12 % columns).toBe(0);
  expect(width / height).toBeCloseTo(1, 0);
  expect(12 * width * height).toBeGreaterThan(0.6 * PROJECTOR.width * PROJECTOR.height);
});

test("a space that has no size yet gives a layout", () => {
  expect(layOut(12, { width: -12, height: -12 }, PETS).columns).toBe(1);
});

const texts = fc.array(
  fc
    .array(
      fc.integer({ min: 1, max: 90 }).chain((most) => fc.integer({ min: 1, max: most })),
      { minLength: 1 },
    )
    .map((lengths) => measure(lengths.map((length) => "x".repeat(length)).join(" "))),
  { minLength: 1 },
);
const rooms = fc.record({
  width: fc.integer({ min: 280, max: 2400 }),
  height: fc.integer({ min: 150, max: 1400 }),
});

test("any table fits its space's width, and breaks only a word that is wider than the space", async () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 50 }),
    rooms,
    texts,
    (pairs, space, all) => {
      const layout = layOut(2 * pairs, space, all);
      const { columns, width, gap } = layout;
      expect(columns * (width + gap) - gap).toBeLessThanOrEqual(space.width);
      expectReadable(layout, all);
      if (8 * widestWord(all) <= textBox(space).width) expect(isWhole(layout, all)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a printed sheet has fewer cards across for longer words", async () => {
  expect(layOutSheet(PETS).columns).toBe(4);
  expect(layOutSheet([measure("Geschwindigkeitsbegrenzung")]).columns).toBe(2);
  const property = fc.property(texts, (all) => {
    const layout = layOutSheet(all);
    expectReadable(layout, all);
    expect(isWhole(layout, all)).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ["guinea pig", ["guinea", " ", "pig"]],
  ["T-Shirt mother-in-law", ["T-Shirt", " ", "mother-", "in-", "law"]],
  ["خنزير غينيا", ["خنزير", " ", "غينيا"]],
  ["图书馆", ["图书馆"]],
  ["我喜欢学习，你呢？", ["我", "喜欢", "学习，", "你", "呢？"]],
])("%s may be cut into %j", (text, pieces) => {
  expect(piecesOf(text)).toEqual(pieces);
});
