// A game's item holds each way that the game has gone, which is nearly always one. A record that
// another continues is dropped. Each device keeps its own ids for the copies, so that no game is
// moved from under the tab that plays it.
import { digest } from "../../lib/ids.ts";
import { fits } from "../collection.ts";
import type { Device } from "../device.ts";
import { BRIEF_GAME_PARTS } from "../games/autosave.ts";
import { partsOf } from "../games/moves.ts";
import { copyId, originalId, SAVE_FORMAT, type Save, type SavedGame } from "../games/save.ts";
import type { SaveStore } from "../games/saves.ts";
import { canonical, greater, type Item, isSame, type Kind, type Parts } from "./items.ts";

const gamesIn = (parts: Parts) => Object.values(parts) as SavedGame[];

const asParts = (games: SavedGame[]): Parts => Object.fromEntries(games.entries());

/** One game gives slightly different records in different formats, but always the same id. */
const isFromElsewhere = ({ save }: SavedGame) => (save.imported ?? save.room) !== undefined;

/** An untouched board, or one with so few moves that it may yet be dropped, stays on its device. */
const travels = ({ over, aside, played, count, daily }: Save) =>
  over || aside || (played && (daily !== undefined || count >= BRIEF_GAME_PARTS));

/** Whether the game is `earlier`, or goes on from it. */
function continues(game: SavedGame, earlier: SavedGame): boolean {
  if (isFromElsewhere(game) || isFromElsewhere(earlier))
    return isFromElsewhere(game) && isFromElsewhere(earlier);
  const parts = partsOf(game.record);
  return partsOf(earlier.record).every((part, at) => at < parts.length && isSame(part, parts[at]));
}

const areOne = (a: SavedGame, b: SavedGame) => continues(a, b) || continues(b, a);

const progressOf = ({ save, record }: SavedGame) => [
  record.entries.length,
  ...[!!save.summary, !!save.over, !!save.level, save.clock, save.touched].map(Number),
  // An upgrade may have added figures.
  Object.keys(save.summary?.figures ?? {}).length,
  // The lesser level wins, as the lesser of a deck's ids does.
  ...Array.from(`${save.level}\0`, (letter) => -letter.charCodeAt(0)),
];

function join(ours: Parts, theirs: Parts): Parts {
  const all = [...gamesIn(ours), ...gamesIn(theirs)];
  if (all.length === 2 && isSame(all[0], all[1])) all.pop();
  const kept: SavedGame[] = [];
  for (const game of all.sort((a, b) => (greater(a, b, progressOf) === a ? -1 : 1)))
    if (!kept.some((further) => continues(further, game))) kept.push(game);
  return asParts(kept);
}

/** A digest of each state that the record has been in. */
function versions(parts: Parts): Record<string, number> {
  const states = gamesIn(parts).flatMap((game) => {
    if (isFromElsewhere(game)) return "whole";
    let state = "";
    return partsOf(game.record).map((part) => (state = digest(state + canonical(part))));
  });
  return Object.fromEntries(states.map((state) => [state, 1]));
}

export const GAME_RULES = {
  partsStandAlone: true,
  join,
  versions,
  isSound: (parts: Parts, id: string) =>
    gamesIn(parts).every(
      ({ save, record }) =>
        fits(SAVE_FORMAT, save) &&
        save.id === id &&
        originalId(id) === id &&
        Array.isArray(record.entries) &&
        record.entries.length === save.count,
    ),
  isNewer: (parts: Parts) => gamesIn(parts).some(({ save }) => save.version > SAVE_FORMAT.version),
};

function shared({ save, record }: SavedGame): SavedGame {
  return { save: { ...save, id: originalId(save.id), count: record.entries.length }, record };
}

export const itemOfGame = (game: SavedGame): Item => ({
  key: `game:${originalId(game.save.id)}`,
  parts: asParts([shared(game)]),
});

const markOf = (save: Save, ofOtherCopies = "") => digest(ofOtherCopies + JSON.stringify(save));

export function gameKind(device: Device, saves: SaveStore): Kind {
  /** Gives false if a tab has played on since the game was read. */
  async function writeOnce(id: string, game: SavedGame): Promise<boolean> {
    const here = await saves.storedCopies(id);
    const same = here.filter((ours) => areOne(ours, game));
    if (same.some((ours) => isSame(join({ 0: shared(ours) }, { 0: game })[0], shared(ours))))
      return true;
    const [earlier] = same;
    if (earlier && isFromElsewhere(game)) return saves.replace(withId(game, earlier.save.id));
    const freeId = here.some(({ save }) => save.id === id)
      ? copyId(id, digest(canonical(game.record)))
      : id;
    const stored = earlier ? earlier.record.entries.length + 1 : 0;
    return saves.extend(withId(game, earlier?.save.id ?? freeId), stored);
  }

  return {
    ...GAME_RULES,
    async marks() {
      const marks = new Map<string, string>();
      for (const save of (await saves.storedSaves()).filter(travels)) {
        const id = originalId(save.id);
        marks.set(id, markOf(save, marks.get(id)));
      }
      return marks;
    },
    hasWork: async () => (await saves.all()).some(({ over }) => over),
    read: async (id) => join(asParts((await saves.storedCopies(id)).map(shared)), {}),
    async write(id, parts) {
      for (const game of gamesIn(parts))
        if (!(await writeOnce(id, game)) && !(await writeOnce(id, game)))
          throw new Error("The game could not be stored.");
    },
    async addAll(items) {
      const here = new Set((await saves.all()).map(({ id }) => originalId(id)));
      const games = items.flatMap(([id, parts]) =>
        !here.has(id) && gamesIn(parts).length === 1 ? gamesIn(parts) : [],
      );
      const finished = games.filter(({ save }) => save.over);
      const stored = (await saves.addWhole(...finished)) ? finished : [];
      return new Map(stored.map(({ save }) => [save.id, markOf(save)]));
    },
    async erase(id, parts) {
      for (const ours of await saves.storedCopies(id))
        if (gamesIn(parts).some((game) => continues(game, ours))) await saves.remove(ours.save.id);
    },
    watch(onChange) {
      device.otherTabs("games").onmessage = ({ data }) => onChange(originalId(data));
    },
  };
}

const withId = ({ save, record }: SavedGame, id: string) => ({ save: { ...save, id }, record });
