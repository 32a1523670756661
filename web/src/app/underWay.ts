import { isOwn, isUnfinished, newestFirst, type Save } from "../storage/games/save.ts";

/** The address of a game's newest unfinished save. Its plain address may show a later game. */
export function addressUnderWay(all: Save[], game: string): string | undefined {
  const [save] = all
    .filter((one) => one.game === game && isOwn(one) && isUnfinished(one))
    .sort(newestFirst);
  return save && `/${game}?save=${save.id}${save.paused ? "&paused=1" : ""}`;
}
