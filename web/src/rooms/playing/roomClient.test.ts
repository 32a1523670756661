import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Reply } from "../../engine/generated/rooms.ts";
import { wholeViews } from "../../play/client.ts";
import type { AnyModule } from "../../play/module.ts";
import { unanswered } from "../../storage/seats.ts";
import type { Connection } from "../connection/connection.ts";
import { RoomClient } from "./roomClient.ts";

vi.mock("../../lib/address.ts", () => ({ ROOT_URL: "https://example.org/games/", PUBLIC_URL: "" }));

// A game whose board is a number, and in which a click asks for that number plus its own.
const intentOf = (click: number) => (model: unknown) => (model as number) + click;
const module = { modelling: wholeViews, intentOf } as unknown as AnyModule;

function openPage(token: string, round: number, board: number) {
  const sent: { move: number; round: number; id: string; settle(reply: Reply): void }[] = [];
  const request = (_: string, move: number, round: number, id: string) =>
    new Promise((settle) => sent.push({ move, round, id, settle }));
  const client = new RoomClient("sum", module, { token, request } as unknown as Connection, round);
  client.show({ kind: "view", view: board });
  void client.begin([]);
  return {
    sent,
    click: (click: number) => void client.play(intentOf(click), { click }),
    async answerAll() {
      for (const { id, move, settle } of sent) {
        client.show({ kind: "view", view: move });
        settle({ kind: "reply", id });
        await new Promise((done) => setTimeout(done));
      }
      return sent.map(({ move }) => move);
    },
  };
}

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  });
  const page = openPage("ana", 1, 0);
  for (const click of [1, 10, 100]) page.click(click);
});

afterEach(() => vi.unstubAllGlobals());

test("the next page sends the same move, and then names each click from the board", async () => {
  const ids = unanswered({ code: "room", token: "ana" }).map(({ id }) => id);
  const page = openPage("ana", 1, 1);
  page.click(1000);
  expect(await page.answerAll()).toEqual([1, 11, 111, 1111]);
  expect(page.sent.slice(0, 3).map(({ id }) => id)).toEqual(ids);
  expect(unanswered({ code: "room", token: "ana" })).toEqual([]);
});

test("another seat sends none of it, and another tab none that has been answered", async () => {
  expect(await openPage("bo", 1, 0).answerAll()).toEqual([]);
  const [first, second] = [openPage("ana", 1, 0), openPage("ana", 1, 0)];
  expect(await first.answerAll()).toEqual([1, 11, 111]);
  expect(await second.answerAll()).toEqual([1]);
  expect(second.sent[0]?.id).toBe(first.sent[0]?.id);
});

test("input is never played in a later round", async () => {
  const page = openPage("ana", 2, 0);
  page.click(5);
  await vi.waitFor(() => expect(page.sent).toMatchObject([{ move: 5, round: 2 }]));
  expect(await page.answerAll()).toEqual([5]);
  expect(unanswered({ code: "room", token: "ana" })).toEqual([]);
});

test("play goes on where nothing can be stored", async () => {
  vi.stubGlobal("localStorage", undefined);
  const page = openPage("cy", 1, 0);
  for (const click of [1, 10]) page.click(click);
  expect(await page.answerAll()).toEqual([1, 11]);
});
