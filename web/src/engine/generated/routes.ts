// Generated from the Python source by `make types`. Do not edit.

export const ROUTES = [
  "/",
  "/mines",
  "/memory",
  "/reflow",
  "/decks",
  "/stats",
  "/replay",
  "/legolize",
  "/legolize/1",
  "/legolize/2",
  "/legolize/3"
] as const;

export const WAYS = {
  "mines": {
    "together": 16,
    "race": 40,
    "alone": 1
  },
  "memory": {
    "turns": 6,
    "race": 40,
    "alone": 1
  },
  "reflow": {
    "race": 40,
    "alone": 1
  }
} as const;

export const GAMES_WITH_HELP = [
  "mines",
  "reflow"
] as const;
