import { asDealt } from "../../deck/asDealt.ts";
import type { Face, Pair } from "../../engine/generated/deck.ts";
import type { Marking } from "../../engine/generated/revision.ts";
import { type CompleteDeck, type Row, wholeRows } from "../../storage/decks/deckFormat.ts";

export type Question = {
  row: Row;
  prompt: Face;
  answer: Face;
  /** The texts of all the faces that the deck pairs with the prompt. */
  accepted: string[];
  /** The answer among wrong ones. Without them it is typed. */
  options?: Face[];
};

const OPTIONS = 4;
/** A longer face is a definition, which nobody types word for word. */
const LONGEST_TYPED = 60;

const plain = ({ text }: Face) => text.trim().toLowerCase();
const alike = (a: Face, b: Face) => a.picture === b.picture && plain(a) === plain(b);

function canBeTyped(prompt: Face, answer: Face): boolean {
  const givesItAway = alike(prompt, answer) && !prompt.heard;
  return !answer.picture && answer.text.length <= LONGEST_TYPED && !givesItAway;
}

/** A face that is heard is what is asked, and one that can be typed is the answer. */
function isAskedBackwards([front, back]: Pair, typed: boolean, preferred: boolean): boolean {
  if (Boolean(front.heard) !== Boolean(back.heard)) return Boolean(back.heard);
  if (typed && canBeTyped(front, back) !== canBeTyped(back, front)) return canBeTyped(back, front);
  return preferred;
}

function shuffled<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function questionFor(
  deck: CompleteDeck,
  row: Row,
  how: { typed: boolean; backwards: boolean },
): Question {
  const dealt = asDealt(deck, row.pair);
  const [asked, wanted] = isAskedBackwards(dealt, how.typed, how.backwards)
    ? ([1, 0] as const)
    : ([0, 1] as const);
  const [prompt, answer] = [dealt[asked], dealt[wanted]];
  const pairs = wholeRows(deck).map(({ pair }) => pair);
  const right = [
    answer,
    ...pairs.filter((pair) => alike(pair[asked], prompt)).map((pair) => pair[wanted]),
  ];
  const question = { row, prompt, answer, accepted: right.map(({ text }) => text) };
  if (how.typed && canBeTyped(prompt, answer)) return question;

  const options: Face[] = [answer];
  for (const pair of shuffled(pairs)) {
    if (options.length === OPTIONS) break;
    if (![...right, ...options].some((face) => alike(face, pair[wanted])))
      options.push(asDealt(deck, pair)[wanted]);
  }
  return { ...question, options: shuffled(options) };
}

/** What both ways of answering are given. */
export type Asking = {
  question: Question;
  promptId: string;
  verdict?: Marking["verdict"];
  onMarked(marking: Marking): void;
};

export const WRONG: Marking = { verdict: "wrong", spelling: [] };
