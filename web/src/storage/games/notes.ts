// What the journal holds of games.
import type { Journal, NoteKind } from "../journal.ts";

/** A save, and the parts of its record from number `from` on, which follow the fact `after`. */
export type Write = {
  save: { id: string };
  from: number;
  after?: string;
  parts: unknown[];
  at: number;
};

/** All that one writer noted of one game, as a single write, and the names of those notes. */
export type Unconfirmed = Write & { writer: string; names: string[] };

export const GAME_NOTES: NoteKind<Write> = {
  prefix: "tilenook-unsaved:",
  what: "game",
  isSound: ({ save, from, parts }) =>
    typeof save.id === "string" && from >= 0 && Array.isArray(parts),
};

/** Notes of the save alone replace each other, and never a note of a move. */
export const noteName = (writer: string, { save, from, parts }: Write) =>
  `${writer}:${save.id}:${parts.length ? from : "save"}`;

/** The writes that are not known to be done, oldest first. */
export function unconfirmed(journal: Journal<Write>): Unconfirmed[] {
  const merged = new Map<string, Unconfirmed>();
  const notes = journal.notes().sort((a, b) => a.from - b.from || a.parts.length - b.parts.length);
  for (const { name, at = 0, ...write } of notes) {
    const [writer = ""] = name.split(":");
    const game = `${writer}:${write.save.id}`;
    const all = merged.get(game) ?? { ...write, at, parts: [], writer, names: [] };
    merged.set(game, all);
    all.names.push(name);
    // Notes may overlap, but nothing that follows a gap can be used.
    const overlap = all.from + all.parts.length - write.from;
    if (overlap < 0) continue;
    for (const part of write.parts.slice(overlap)) all.parts.push(part);
    if (at >= all.at) Object.assign(all, { save: write.save, at });
  }
  return [...merged.values()].sort((a, b) => a.at - b.at);
}
