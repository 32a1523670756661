// What a page asks of the server about a room, outside the room's socket.
// This is here, and not in rooms/, because other features need it and may not import that one.
import { t } from "@lingui/core/macro";
import { type About, type NewRoom, PROTOCOL, type RoomAddress } from "../engine/generated/rooms.ts";
import { PUBLIC_URL, ROOT_URL } from "../lib/address.ts";
import { keepMadeRoom, newToken, ownName, tokenFor } from "../storage/seats.ts";
import { refusalText } from "../ui/language/language.ts";
import { askForStaffPassword } from "./staff.ts";

export const linkTo = (code: string) => `${PUBLIC_URL}room/${code}`;

const send = (path: string, body?: object) =>
  fetch(ROOT_URL + path, body && { method: "POST", body: JSON.stringify(body) })
    .then((response) => response.json())
    .catch(() => ({ message: t`The server cannot be reached. Rooms need a connection.` }));

/** Rejects with a message for the player. It asks for the staff password if the server does. */
export async function ask<Answer>(path: string, body?: object): Promise<Answer> {
  let answer = await send(path, body);
  if (answer.code === "staff-only" && (await askForStaffPassword()))
    answer = await send(path, body);
  if (answer.message) throw new Error(refusalText(answer), { cause: answer.code });
  return answer;
}

/** A setup as the server takes it: its faces name their pictures, which are each sent once. */
export async function posted(setup: unknown) {
  const { pictures } = await import("../storage/pictures.ts");
  // A face whose picture this device lacks goes with its description alone.
  const lacking = new Set(await pictures.missing(setup));
  const text = JSON.stringify(setup, (_, value) => (lacking.has(value) ? undefined : value));
  return { protocol: PROTOCOL, setup: JSON.parse(text), pictures: await pictures.table(setup) };
}

/** Makes a room with the caller as its host, and returns its code. A class's needs her key to it. */
export async function createRoom(
  asked: Omit<NewRoom, "protocol" | "token" | "name" | "pictures">,
  token = newToken(),
): Promise<string> {
  const { game, use = "friends", title = "" } = asked;
  const room = { ...asked, ...(await posted(asked.setup)), token, name: ownName.get() };
  const { code } = await ask<RoomAddress>("rooms", room);
  keepMadeRoom(code, token, { game, use, title });
  return code;
}

export const findRoom = async (digits: string) =>
  (await ask<RoomAddress>("codes", { digits })).code;

export const aboutRoom = (code: string) => ask<About>(`rooms/${encodeURIComponent(code)}/about`);

export const changeDeck = async (code: string, game: string, setup: unknown, title: string) =>
  ask(`rooms/${code}/deck`, { ...(await posted(setup)), token: tokenFor(code), game, title });
