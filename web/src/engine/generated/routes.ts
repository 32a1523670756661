// Generated from the Python source by `make types`. Do not edit.

export const ROUTES = [
  "/",
  "/mines",
  "/memory",
  "/decks",
  "/reflow",
  "/stats",
  "/replay",
  "/legolize",
  "/legolize/1",
  "/legolize/2",
  "/legolize/3"
] as const;
