// The secrets that hold this browser's seats in rooms. No address carries one.
import type { About } from "../engine/generated/rooms.ts";
import { newId } from "../lib/ids.ts";
import { localChanges, Preference, preferenceFamily } from "../lib/preference.ts";
import { local, pupil, type SignIn } from "../lib/whose.ts";
import { storedCodes } from "./classKeys.ts";

export const ownName = new Preference<string>("name", "");

/** A room that this browser made. It is a setting, so a backup carries it, with its token. */
export type MadeRoom = About & { token: string; made: number; away?: boolean };

export const MADE = "made-room";
const madeRoom = preferenceFamily<MadeRoom | null>(MADE, null, (value) => {
  const { token, game, title, made } = (value ?? {}) as MadeRoom;
  return [token, game, title].every((text) => typeof text === "string") && Number.isFinite(made);
});

export const SEAT = "tilenook-seat-1:";
/** Beside each seat: how often it has changed, and when it last did. */
export const SEAT_TURN = "tilenook-turn-1:";

export function turnIn(text?: string | null): [turn: number, at: number] {
  const [turn, at] = `${text}`.split(" ").map(Number);
  return [turn || 1, at || 0];
}

// Where storage is blocked, a seat lasts as long as the page.
const inMemory = new Map<string, string | null>();

function read(key: string): string | null {
  try {
    return local().getItem(key) ?? inMemory.get(key) ?? null;
  } catch {
    return inMemory.get(key) ?? null;
  }
}

function write(key: string, value: string | null): void {
  inMemory.set(key, value);
  try {
    if (value === null) local().removeItem(key);
    else local().setItem(key, value);
  } catch {}
}

function setSeat(id: string, token: string | null): void {
  const [before, stamp] = [read(SEAT + id), read(SEAT_TURN + id)];
  if (before === token) return;
  write(SEAT_TURN + id, `${before || stamp ? turnIn(stamp)[0] + 1 : 1} ${Date.now()}`);
  write(SEAT + id, token);
  localChanges.emit(SEAT + id);
}

export const newToken = () => newId() + newId();

export const hostToken = (code: string) => madeRoom(code).get()?.token;

export const guestToken = (code: string) => read(SEAT + code);

/** A pupil's token opens every room of their class. */
const heldToken = (code: string) => pupil?.token ?? hostToken(code) ?? guestToken(code);

export const hasSeat = (code: string) => heldToken(code) !== null;

export function tokenFor(code: string): string {
  const token = heldToken(code) ?? newToken();
  if (!pupil) setSeat(code, token);
  return token;
}

const byName = (code: string, name: string) => `${code}:${name.trim().toLowerCase()}`;

/** On a shared computer, a name that has been given before leads back to its seat. */
export function takeSeatAs(code: string, name: string): void {
  const token = read(SEAT + byName(code, name)) ?? newToken();
  setSeat(byName(code, name), token);
  setSeat(code, token);
  ownName.set(name.trim());
}

export function handSeatOver(code: string): void {
  setSeat(code, null);
  ownName.set("");
}

export function keepMadeRoom(code: string, token: string, { game, use, title }: About): void {
  const kept = madeRoom(code).get();
  if (kept?.title !== title)
    madeRoom(code).set({ ...kept, token, game, use, title, made: kept?.made ?? Date.now() });
}

/** A room that is put away is left off the list. Its key, which may be the only one, is kept. */
export function putRoomAway(code: string, away: boolean): void {
  const kept = madeRoom(code).get();
  if (kept) madeRoom(code).set({ ...kept, away });
}

export const forgetMadeRoom = (code: string) => madeRoom(code).forget();

/** The newest first. */
export function madeRooms(): (MadeRoom & { code: string })[] {
  return storedCodes(MADE)
    .flatMap((code) => {
      const room = madeRoom(code).get();
      return room ? [{ ...room, code }] : [];
    })
    .sort((a, b) => b.made - a.made);
}

export type Seat = { code: string; token: string };

/** A pupil has one token for many rooms, and perhaps another when they next sign in. */
const nameOf = ({ code, token }: Seat, of?: SignIn) =>
  of ? `${code}:${of.pupil}` : token.slice(0, 12);

const keptKey = (seat: Seat) => `tilenook-kept-rounds:${nameOf(seat)}`;

/** A pupil's count is a setting, so that it follows them and no device gathers a round again. */
const keptByPupil = preferenceFamily<number>("kept-rounds", 0, Number.isInteger);

/** How many of a room's rounds have been looked at for this seat's statistics and revision. */
export const keptRounds = (seat: Seat) =>
  pupil ? keptByPupil(nameOf(seat, pupil)).get() : Number(read(keptKey(seat)));

export const setKeptRounds = (seat: Seat, count: number) =>
  pupil ? keptByPupil(nameOf(seat, pupil)).set(count) : write(keptKey(seat), `${count}`);

/** A `click` `at` a play time that waits its turn, and once it has been sent, the `move` that it asked for. */
export type Input = { id: string; round: number; at?: number; click?: unknown; move?: unknown };

export const INPUT = "tilenook-unanswered-1:";
export const inputKey = (seat: Seat, of: SignIn | undefined = pupil) => INPUT + nameOf(seat, of);

/** A seat's input that the room has not answered, oldest first. */
export function unanswered(seat: Seat): Input[] {
  try {
    return JSON.parse(local().getItem(inputKey(seat)) ?? "[]").filter(Boolean);
  } catch {
    return [];
  }
}

/** Adds input, replaces it where it stands, or with null forgets it. */
export function setUnanswered(seat: Seat, id: string, input: Input | null): void {
  const byId = new Map<string, Input | null>(unanswered(seat).map((one) => [one.id, one]));
  const kept = [...byId.set(id, input).values()].filter(Boolean);
  write(inputKey(seat), kept.length ? JSON.stringify(kept) : null);
}
