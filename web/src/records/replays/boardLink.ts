// A link to a board. It is opened without the engine where there is a server, and never as new twice.
import type { GameRecord } from "../../engine/generated/core.ts";
import type { Challenge } from "../../play/challenge.ts";
import { gameOf, isOwn, newestFirst, type Save } from "../../storage/games/save.ts";
import type { SaveStore } from "../../storage/games/saves.ts";
import { isSame } from "../../storage/merge/items.ts";

/** No longer link is ever made, and this bounds what one unpacks to. */
const LONGEST_LINK = 16_000;
/** Only flags come before the fact that deals, so this many are nearly always enough to read. */
const FIRST_FACTS = 4;

/**
 * The practice board of a built-in game that a link holds, not yet checked by the rules. All else
 * gives undefined and is left to the engine, which also has the words for a damaged link.
 */
export async function readBoardLink(fragment: string): Promise<GameRecord | undefined> {
  try {
    if (fragment.length > LONGEST_LINK) return undefined;
    const packed = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]).stream();
    const record = await new Response(bytes.pipeThrough(new DecompressionStream("deflate"))).json();
    const { setup, entries, pictures } = record;
    const isBoard = gameOf(record) && entries.length === 0 && setup.practice === true;
    return isBoard && !setup.deck && !pictures ? record : undefined;
  } catch {
    return undefined;
  }
}

const dealIn = ({ setup, entries }: GameRecord): unknown =>
  [setup, ...entries.map(({ fact }) => fact)].map((part) => Object(part).deal).find(Boolean);

async function dealOf(store: SaveStore, { id, count }: Save): Promise<unknown> {
  const deal = dealIn(await store.readRecord(id, FIRST_FACTS));
  return deal ?? (count > FIRST_FACTS ? dealIn(await store.readRecord(id)) : undefined);
}

/** How a challenge stands here: the try that is under way, and whether its board has been seen. */
export async function earlierTries(
  store: SaveStore,
  board: GameRecord,
  level: string,
  challenge: Challenge,
): Promise<{ unfinished?: Save; knownBoard: boolean }> {
  const deal = dealIn(board);
  const alike = (await store.all()).filter(
    (save) => deal && save.game === gameOf(board) && save.level === level && !save.aside,
  );
  const deals = await Promise.all(alike.map((save) => dealOf(store, save).catch(() => {})));
  const tries = alike.filter((_, at) => isSame(deals[at], deal)).sort(newestFirst);
  const isOpen = (save: Save) => isOwn(save) && !save.over && isSame(save.timeToBeat, challenge);
  return { unfinished: tries.find(isOpen), knownBoard: tries.some(({ played }) => played) };
}
