import { ROOT_URL } from "../../lib/address.ts";
import { pictures } from "../../storage/pictures.ts";
import type { Connection } from "./connection.ts";

/** So few that a slow line has room for the moves. */
const AT_ONCE = 3;
const USUAL_PATIENCE_MS = 30_000;
const TRIES_AFTER_LEAVING = 3;

/** A round, its replay and its saved game ask for the same pictures, which then come once. */
const underWay = new Map<string, Promise<boolean>>();

/** Says whether to try again. Each try is given longer, since a slow line is not a dead one. */
async function fetchOne({ code, token }: Connection, name: string, tries: number) {
  const response = await fetch(`${ROOT_URL}rooms/${code}/pictures/${name.split(":")[1]}`, {
    headers: { Authorization: `Bearer ${token}` },
    cache: "no-store",
    signal: AbortSignal.timeout(USUAL_PATIENCE_MS * tries),
  });
  if (response.ok) await pictures.keep(name, await response.blob());
  return ![200, 403, 404].includes(response.status);
}

/**
 * Gets those of a value's pictures that the device lacks. They are asked for in the order of their
 * names, and never when a card turns, so that the requests do not tell where a card lies.
 */
export async function fetchPictures(connection: Connection, value: unknown): Promise<void> {
  let queue = await pictures.missing(value);
  for (let tries = 1; queue.length > 0; tries++) {
    if (tries > TRIES_AFTER_LEAVING && !connection.isWanted) return;
    await new Promise((done) => setTimeout(done, 1000 * Math.min(tries - 1, 10)));
    const failed: string[] = [];
    const work = async () => {
      for (let name = queue.shift(); name; name = queue.shift()) {
        const fetching = underWay.get(name) ?? fetchOne(connection, name, tries).catch(() => true);
        underWay.set(name, fetching);
        connection.isFetchingPictures.set(true);
        if (await fetching) failed.push(name);
        underWay.delete(name);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    connection.isFetchingPictures.set(underWay.size > 0);
    queue = failed.sort();
  }
}
