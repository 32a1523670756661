import { t } from "@lingui/core/macro";
import { type NewRoom, PROTOCOL } from "../engine/generated/rooms.ts";
import { PUBLIC_URL, ROOT_URL } from "../lib/address.ts";
import { newId } from "../lib/ids.ts";
import { Preference } from "../lib/preference.ts";
import { refusalText } from "../ui/language.ts";

export const ownName = new Preference<string>("name", "");

export const linkTo = (code: string) => `${PUBLIC_URL}room/${code}`;

const tokens = new Map<string, string>();

/** The secret that holds this browser's seat in a room. No backup and no address carries it. */
export function tokenFor(code: string, fresh = newId() + newId()): string {
  const key = `tilenook-seat-1:${code}`;
  let token = tokens.get(code) ?? fresh;
  try {
    token = localStorage.getItem(key) ?? token;
    localStorage.setItem(key, token);
  } catch {
    // The seat then lasts as long as the page.
  }
  tokens.set(code, token);
  return token;
}

/** Makes a room with the caller as its host, and returns its code. */
export async function createRoom(
  asked: Pick<NewRoom, "game" | "way" | "setup" | "redeal">,
): Promise<string> {
  const room: NewRoom = {
    ...asked,
    protocol: PROTOCOL,
    token: newId() + newId(),
    name: ownName.get(),
  };
  const answer = await fetch(`${ROOT_URL}rooms`, { method: "POST", body: JSON.stringify(room) })
    .then((response) => response.json())
    .catch(() => ({ message: t`The server cannot be reached. Rooms need a connection.` }));
  if (answer.message) throw new Error(refusalText(answer));
  tokenFor(answer.code, room.token);
  return answer.code;
}
