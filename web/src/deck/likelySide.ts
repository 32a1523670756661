// Guesses which side of a deck is being learnt, until someone says.
import type { Deck, Face } from "../engine/generated/deck.ts";

const SAMPLE = 200;
/** A longer face is a definition, which nobody types word for word. */
const LONGEST_WORD = 60;

/** For each language of the page, a letter that it does not use. */
const FOREIGN_LETTER: Record<string, RegExp> = {
  ar: /(?!\p{scx=Arabic})\p{L}/u,
  de: /(?![a-zäöüß])\p{L}/iu,
  en: /(?![a-z])\p{L}/iu,
  es: /(?![a-záéíñóúü])\p{L}/iu,
  fr: /(?![a-zàâæçéèêëîïôœùûüÿ])\p{L}/iu,
  ja: /(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])\p{L}/u,
  pt: /(?![a-záâãàçéêíóôõú])\p{L}/iu,
  ru: /(?!\p{scx=Cyrillic})\p{L}/u,
  zh: /(?!\p{scx=Han})\p{L}/u,
};

const withoutRegion = (tag: string) => tag.toLowerCase().split("-")[0] ?? "";

/** The first clue that tells the sides apart decides. With none, it is the back. */
export function likelySide({ pairs, languages, heard }: Deck, pageLanguage: string): 0 | 1 {
  const own = withoutRegion(pageLanguage);
  const share = (side: 0 | 1, fits: (face: Face) => unknown) =>
    pairs.slice(0, SAMPLE).filter((pair) => fits(pair[side])).length /
    Math.min(pairs.length, SAMPLE);
  const foreign = (side: 0 | 1) => share(side, ({ text }) => FOREIGN_LETTER[own]?.test(text));
  const clues: ((side: 0 | 1) => boolean)[] = [
    (side) => !heard?.[side],
    (side) => share(side, ({ text, picture }) => picture || text.length > LONGEST_WORD) <= 0.5,
    (side) => withoutRegion(languages[side]) !== own,
    (side) => foreign(side) > 0.05 + 3 * foreign(side ? 0 : 1),
    (side) => languages[side] !== "",
  ];
  return clues.find((clue) => clue(0) !== clue(1))?.(0) ? 0 : 1;
}
