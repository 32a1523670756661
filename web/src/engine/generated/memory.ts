// Generated from the Python source by `make types`. Do not edit.
import type { Face } from "./deck.ts";

export type Pair = [Face, Face];

export type Theme = "animals" | "food" | "numbers" | "letters" | "shapes" | "words";

export type Strength = "forgetful" | "attentive" | "perfect";

export type Status = "ready" | "playing" | "over";

export type Recall = "knew" | "missed";

export const MIN_PAIRS = 2 as const;

export const MAX_PAIRS = 50 as const;

export const MAX_PLAYERS = 6 as const;

export const LEVELS = {
  "easy": 6,
  "medium": 8,
  "hard": 10
} as const;

export const LOOK_MS = 1000 as const;

export const PENALTY_MS = 5000 as const;

export const ART = [
  "ant",
  "badger",
  "bat",
  "bear",
  "beaver",
  "butterfly",
  "camel",
  "cat",
  "chicken",
  "cow",
  "crab",
  "crocodile",
  "deer",
  "dog",
  "dolphin",
  "duck",
  "eagle",
  "elephant",
  "fish",
  "flamingo",
  "fox",
  "frog",
  "giraffe",
  "goat",
  "gorilla",
  "hedgehog",
  "honeybee",
  "horse",
  "kangaroo",
  "koala",
  "lion",
  "llama",
  "monkey",
  "mouse",
  "octopus",
  "owl",
  "panda",
  "parrot",
  "peacock",
  "penguin",
  "pig",
  "rabbit",
  "seal",
  "shark",
  "snail",
  "snake",
  "tiger",
  "turtle",
  "whale",
  "zebra",
  "avocado",
  "bacon",
  "bagel",
  "banana",
  "blueberries",
  "bread",
  "broccoli",
  "burrito",
  "butter",
  "candy",
  "carrot",
  "cherries",
  "chestnut",
  "coconut",
  "cookie",
  "croissant",
  "cucumber",
  "cupcake",
  "doughnut",
  "dumpling",
  "egg",
  "garlic",
  "grapes",
  "hamburger",
  "hot dog",
  "ice cream",
  "lemon",
  "lollipop",
  "mango",
  "melon",
  "olive",
  "onion",
  "pancakes",
  "peach",
  "peanuts",
  "pear",
  "pie",
  "pineapple",
  "pizza",
  "popcorn",
  "potato",
  "pretzel",
  "sandwich",
  "spaghetti",
  "strawberry",
  "sushi",
  "taco",
  "tomato",
  "waffle",
  "watermelon"
] as const;

export const THEME_OUTLINES = {
  "numbers": [
    "00"
  ],
  "letters": [
    "AW"
  ],
  "words": [
    "window"
  ]
} as const;

export type Person = {
  kind: "person";
  seat: number;
};

export type Computer = {
  kind: "computer";
  strength: Strength;
};

export type Player = Person | Computer;

export type Deal = {
  pairs: Pair[];
  order: number[];
};

export type Options = {
  timed: boolean;
  look_ms: number | null;
  face_up: boolean;
  labels: boolean;
  sided: boolean;
};

export type Setup = {
  pairs: number;
  theme?: Theme;
  deck?: Pair[];
  deck_id?: string;
  match?: boolean;
  players?: Player[];
  timed?: boolean;
  look_ms?: number | null;
  face_up?: boolean;
  labels?: boolean;
  sided?: boolean;
  learnt?: 0 | 1;
  every_part?: boolean;
  deal?: Deal;
  practice?: boolean;
  race?: boolean;
};

export type RoomOptions = {
  computers: Strength[];
  match?: boolean;
  pairs?: number;
};

export type FlipMove = {
  kind: "flip";
  card: number;
};

export type DeselectMove = {
  kind: "deselect";
  card: number;
};

export type OwnMove = {
  kind: "deal" | "hide" | "think" | "skip";
};

export type Move = FlipMove | DeselectMove | OwnMove;

export type Fact = {
  move: Move;
  deal?: Deal;
};

export type Card = {
  place: number;
  state: "down" | "up" | "matched" | "spare";
  face: Face | null;
  side: number | null;
};

export type Tally = {
  player: Player;
  pairs: number;
  avoidable: number;
  recall: (Recall | null)[];
};

export type Standing = {
  status: Status;
  moves: number;
  turn: number;
  tallies: Tally[];
  winners: number[];
  score: number;
  drain: number;
  penalty_ms: number;
  par: number;
  ranked: boolean;
  started_at: number | null;
  ended_at: number | null;
};

export type View = {
  match: boolean;
  options: Options;
  standing: Standing;
  outlines: string[];
  cards: Card[];
  found: Pair[];
  heard?: string[];
};

export type Patch = {
  event: "deal" | "flip" | "deselect" | "match" | "miss" | "hide";
  by: number;
  flipped: number[];
  standing: Standing;
  cards: Card[];
  found: Pair[];
};

export type Game = {
  setup: Setup;
  move: Move;
  fact: Fact;
  view: View;
  patch: Patch;
  question: never;
  advice: never;
  roomOptions: RoomOptions;
};
