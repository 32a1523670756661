import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { i18n } from "../../ui/language/i18n.ts";
import { Connection } from "./connection.ts";

vi.mock("../../lib/address.ts", () => ({ ROOT_URL: "https://example.org/games/", PUBLIC_URL: "" }));

const LONGEST_WAIT_MS = 4000;

type Sent = { kind: string; id?: string; token?: string; round?: number };

let sockets: FakeSocket[];
let connection: Connection;
let hangUp: () => void;

class FakeSocket extends EventTarget {
  readonly sent: Sent[] = [];
  readyState = 0;

  constructor(readonly url: string) {
    super();
    sockets.push(this);
  }

  get closed(): boolean {
    return this.readyState === 3;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
    this.dispatchEvent(new Event("close"));
  }

  get moves(): Sent[] {
    return this.sent.filter(({ kind }) => kind === "move");
  }

  deliver(message: object): void {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  welcome(): this {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
    this.deliver({ kind: "welcome", seat: 2 });
    return this;
  }
}

const move = () => connection.request("move", 5, 1);
const newest = () => sockets.at(-1) as FakeSocket;

/** Breaks the connection, and returns how long the next attempt was in coming. */
async function breakConnection(): Promise<number> {
  const [count, brokenAt] = [sockets.length, Date.now()];
  newest().close();
  while (sockets.length === count && Date.now() - brokenAt < 60_000)
    await vi.advanceTimersByTimeAsync(10);
  return Date.now() - brokenAt;
}

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.spyOn(Math, "random").mockReturnValue(1);
  i18n.loadAndActivate({ locale: "en", messages: {} });
  sockets = [];
  connection = new Connection("abc");
  hangUp = connection.open();
  await vi.advanceTimersByTimeAsync(0);
});

afterEach(() => {
  hangUp();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("it comes back with the same token, and waits longer after each failure", async () => {
  const first = newest().welcome();
  expect(first.url).toBe("wss://example.org/games/rooms/abc");
  const waits = [];
  while (waits.length < 7) waits.push(await breakConnection());
  expect(waits).toEqual([200, 400, 800, 1600, 3200, LONGEST_WAIT_MS, LONGEST_WAIT_MS]);
  expect(connection.online.get()).toBe(false);
  expect(newest().welcome().sent).toEqual(first.sent);
  expect([connection.online.get(), connection.seat.get()]).toEqual([true, 2]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await breakConnection()).toBe(200);
});

test("unanswered moves are sent again once, in order, and answered ones never", async () => {
  const first = newest().welcome();
  const answers = [move(), move()];
  first.deliver({ kind: "reply", id: first.moves[0]?.id, result: "first" });
  await breakConnection();
  answers.push(move());
  const second = newest();
  expect(second.sent).toEqual([]);
  second.welcome();
  expect(second.moves).toEqual([first.moves[1], expect.objectContaining({ body: 5 })]);
  for (const { id } of second.moves) second.deliver({ kind: "reply", id, result: "later" });
  expect(await Promise.all(answers)).toMatchObject(
    ["first", "later", "later"].map((result) => ({ result })),
  );
  await breakConnection();
  expect(newest().welcome().moves).toEqual([]);
});

test("after a goodbye nothing reconnects", async () => {
  const socket = newest().welcome();
  socket.deliver({ kind: "goodbye", code: "removed", message: "Go." });
  socket.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sockets.length, socket.closed]).toEqual([1, true]);
});

test("a socket that answers pings is kept, and a silent one is replaced and ignored", async () => {
  const socket = newest().welcome();
  for (let pings = 0; pings < 10; pings++) {
    await vi.advanceTimersByTimeAsync(8000);
    socket.deliver({ kind: "ping" });
  }
  expect([sockets.length, socket.sent.length]).toEqual([1, 11]);
  await vi.advanceTimersByTimeAsync(17_000);
  expect([sockets.length, socket.closed]).toEqual([2, true]);
  socket.deliver({ kind: "goodbye", code: "left", message: "" });
  expect(connection.goodbye.get()).toBe(null);
});

test("a message that takes 40 seconds to come is waited for, and a dead line is then noticed again", async () => {
  newest().welcome();
  await vi.advanceTimersByTimeAsync(17_000);
  const socket = newest().welcome();
  const answer = connection.request("report", null, 0, "large");
  socket.deliver({ kind: "ping" });
  await vi.advanceTimersByTimeAsync(40_000);
  socket.deliver({ kind: "reply", id: "large", result: "all" });
  socket.deliver({ kind: "ping" });
  expect([sockets.length, (await answer).result]).toEqual([2, "all"]);
  await vi.advanceTimersByTimeAsync(17_000);
  expect([sockets.length, connection.online.get()]).toEqual([3, false]);
});

test("leaving the page leaves no timer", async () => {
  newest().welcome().close();
  hangUp();
  await vi.advanceTimersByTimeAsync(1000);
  expect(sockets.length).toBe(1);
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
