// How large a text can be set in a box without breaking a word. Nothing here needs a page.
import type { Size } from "../../ui/page/useSize.ts";

/** The width of some text on one line, in ems. */
export type Measure = (text: string) => number;

/** A piece that is never broken, and the space before it, in ems. */
type Word = { width: number; space: number };

/** A text as its paragraphs of words. */
export type Measured = Word[][];

/** As in faces.css. */
const LINE_HEIGHT = 1.2;
/** A browser sets small type a little wider than its measure says. */
const ALLOWANCE = 1.02;
/** In a script without spaces, a run up to this long is taken for one word. */
const LONGEST_UNSPACED_WORD = 5;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;
const CLOSING = /^[^\p{L}\p{N}\p{Ps}\p{Pi}]/u;
const OPENING = /[\p{Ps}\p{Pi}]$/u;

/** Made when it is first needed, since that is slow and most tables never need it. */
let segmenter: Intl.Segmenter | undefined;

/** The words of a run that has no spaces, each with its punctuation. */
function wordsOfRun(run: string): string[] {
  if (!UNSPACED.test(run)) return run.split(/(?<=\p{L}{2}[-/])(?=\p{L}{2})/u);
  if ([...run].length <= LONGEST_UNSPACED_WORD) return [run];
  if ("Segmenter" in Intl) segmenter ??= new Intl.Segmenter([], { granularity: "word" });
  const pieces = segmenter ? [...segmenter.segment(run)].map(({ segment }) => segment) : [...run];
  const words: string[] = [];
  for (const piece of pieces) {
    const last = words.at(-1);
    if (last && (CLOSING.test(piece) || OPENING.test(last))) words[words.length - 1] += piece;
    else words.push(piece);
  }
  return words;
}

/** Cuts a text wherever a line may end. White space comes as pieces of its own. */
export const piecesOf = (text: string): string[] =>
  text
    .split(/([ \t\r\n]+)/)
    .flatMap(wordsOfRun)
    .filter(Boolean);

export function measured(text: string, measure: Measure): Measured {
  return text.split("\n").map((paragraph) => {
    const words: Word[] = [];
    let space = 0;
    for (const piece of piecesOf(paragraph)) {
      const isSpace = /^[ \t\r]/.test(piece);
      if (!isSpace) words.push({ width: measure(piece) * ALLOWANCE, space });
      space = isSpace ? measure(" ") * ALLOWANCE : 0;
    }
    return words;
  });
}

export const widestWord = (texts: Measured[]): number =>
  texts.flat(2).reduce((widest, { width }) => Math.max(widest, width), 0);

/** How high a text stands in type of this size. A word that is wider than a line is broken. */
export function heightOf(text: Measured, fontSize: number, width: number): number {
  const line = width / fontSize;
  let lines = 0;
  for (const paragraph of text) {
    let used = 0;
    for (const word of paragraph) {
      if (used > 0 && used + word.space + word.width <= line) {
        used += word.space + word.width;
      } else {
        // A broken word leaves up to a letter's room at the end of each line.
        const taken = word.width > line ? Math.ceil(word.width / Math.max(line - 1, 1)) : 1;
        lines += taken;
        used = Math.min(word.width, line);
      }
    }
    if (paragraph.length === 0) lines++;
  }
  return lines * LINE_HEIGHT * fontSize;
}

/** The largest font size up to `most`, to half a pixel, in which each text fits with its words whole. */
export function largestFontSize(texts: Measured[], box: Size, most: number): number {
  let halves = Math.max(0, Math.floor(2 * Math.min(most, box.width / widestWord(texts))));
  for (const text of texts)
    while (halves > 0 && heightOf(text, halves / 2, box.width) > box.height) halves--;
  return halves / 2;
}
