import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { i18n } from "../../ui/language/i18n.ts";
import { Connection } from "./connection.ts";

vi.mock("../../lib/address.ts", () => ({ ROOT_URL: "https://example.org/games/", PUBLIC_URL: "" }));

const LONGEST_WAIT_MS = 4000;

type Sent = { kind: string; id?: string; token?: string; round?: number };

let sockets: FakeSocket[];
let connection: Connection;
let hangUp: () => void;

class FakeSocket {
  readonly sent: Sent[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;

  constructor(readonly url: string) {
    sockets.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
  }

  get moves(): Sent[] {
    return this.sent.filter(({ kind }) => kind === "move");
  }

  deliver(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  welcome(): this {
    this.onopen?.();
    this.deliver({ kind: "welcome", seat: 2 });
    return this;
  }
}

const move = () => connection.request("move", 5, 1);
const newest = () => sockets.at(-1) as FakeSocket;

/** Breaks the connection, and returns how long the next attempt was in coming. */
function breakConnection(): number {
  const [count, brokenAt] = [sockets.length, Date.now()];
  newest().onclose?.();
  while (sockets.length === count && Date.now() - brokenAt < 60_000) vi.advanceTimersByTime(10);
  return Date.now() - brokenAt;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.spyOn(Math, "random").mockReturnValue(1);
  i18n.loadAndActivate({ locale: "en", messages: {} });
  sockets = [];
  connection = new Connection("abc");
  hangUp = connection.open();
});

afterEach(() => {
  hangUp();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("it comes back with the same token, and waits longer after each failure", () => {
  const first = newest().welcome();
  expect(first.url).toBe("wss://example.org/games/rooms/abc");
  const waits = Array.from({ length: 7 }, breakConnection);
  expect(waits).toEqual([200, 400, 800, 1600, 3200, LONGEST_WAIT_MS, LONGEST_WAIT_MS]);
  expect(connection.online.get()).toBe(false);
  expect(newest().welcome().sent).toEqual(first.sent);
  expect([connection.online.get(), connection.seat.get()]).toEqual([true, 2]);
  expect(breakConnection()).toBe(200);
});

test("unanswered moves are sent again once, in order, and answered ones never", async () => {
  const first = newest().welcome();
  const answers = [move(), move()];
  first.deliver({ kind: "reply", id: first.moves[0]?.id, result: "first" });
  breakConnection();
  answers.push(move());
  const second = newest();
  expect(second.sent).toEqual([]);
  second.welcome();
  expect(second.moves).toEqual([first.moves[1], expect.objectContaining({ body: 5 })]);
  for (const { id } of second.moves) second.deliver({ kind: "reply", id, result: "later" });
  expect(await Promise.all(answers)).toMatchObject(
    ["first", "later", "later"].map((result) => ({ result })),
  );
  breakConnection();
  expect(newest().welcome().moves).toEqual([]);
});

test("after a goodbye nothing reconnects", () => {
  const socket = newest().welcome();
  socket.deliver({ kind: "goodbye", code: "removed", message: "Go." });
  socket.onclose?.();
  vi.advanceTimersByTime(60_000);
  expect([sockets.length, socket.closed]).toEqual([1, true]);
});

test("a socket that answers pings is kept, and a silent one is replaced and ignored", () => {
  const socket = newest().welcome();
  for (let pings = 0; pings < 10; pings++) {
    vi.advanceTimersByTime(8000);
    socket.deliver({ kind: "ping" });
  }
  expect([sockets.length, socket.sent.length]).toEqual([1, 11]);
  vi.advanceTimersByTime(17_000);
  expect([sockets.length, socket.closed]).toEqual([2, true]);
  socket.deliver({ kind: "goodbye", code: "left", message: "" });
  expect(connection.goodbye.get()).toBe(null);
});

test("leaving the page leaves no timer", async () => {
  newest().welcome().onclose?.();
  hangUp();
  await Promise.resolve();
  expect(vi.getTimerCount()).toBe(0);
});

test("refusals and default names are in the page's language", async () => {
  i18n.loadAndActivate({ locale: "de", messages: { no: ["Nein."], who: ["Spieler ", ["n"]] } });
  const socket = newest().welcome();
  const troubles: string[] = [];
  connection.troubles.subscribe((text) => troubles.push(text));
  const answer = move();
  const problem = {
    code: "store-failed",
    message: "No.",
    words: { id: "no", values: {}, text: "No." },
  };
  socket.deliver({ kind: "reply", id: socket.moves[0]?.id, ...problem });
  socket.deliver({ kind: "trouble", ...problem });
  socket.deliver({ kind: "trouble", code: "store-failed", message: "From an older server." });
  expect(await answer).toMatchObject({ message: "Nein." });
  expect(troubles).toEqual(["Nein.", "Nein.", "From an older server."]);

  const unnamed = {
    name: "Player 3",
    name_words: { id: "who", values: { n: 3 }, text: "Player 3" },
  };
  socket.deliver({
    kind: "room",
    members: [{ name: "Bo" }, unnamed],
    ranking: [unnamed],
    totals: [],
  });
  expect(connection.room.get()).toMatchObject({
    members: [{ name: "Bo" }, { name: "Spieler 3" }],
    ranking: [{ name: "Spieler 3" }],
  });
});
