import { afterEach, expect, test, vi } from "vitest";
import { GameClient } from "./client.ts";

afterEach(() => vi.useRealTimers());

/** A referee whose game is a running total, and which starts when it is told to. */
function setUp(dueAt = null) {
  const { promise, resolve } = Promise.withResolvers();
  const transport = {
    async ask(request) {
      await promise;
      if (request.move < 0) return { kind: "refusal", code: "illegal-move", message: "No." };
      if (request.kind === "start") return { kind: "view", view: request.setup, due_at: null };
      if (request.kind === "tick") return { kind: "patch", patch: 100, due_at: null };
      return { kind: "patch", patch: request.move, due_at: dueAt };
    },
  };
  const modelling = { fromView: (view) => view, withPatch: (total, patch) => total + patch };
  const client = new GameClient("sum", modelling, transport);
  const start = (setup) => client.enqueue({ request: () => ({ kind: "start", setup }) });
  return { client, start, wake: resolve };
}

test("early input waits, and each move is named from the answer before it", async () => {
  const { client, start, wake } = setUp();
  start(1);
  const doubling = [1, 2, 3].map(() => client.play((total) => total));
  expect(client.model.get()).toBe(null);
  wake();
  await Promise.all(doubling);
  expect(client.model.get()).toBe(8);
  expect((await client.play(() => -1)).code).toBe("illegal-move");
  expect(client.model.get()).toBe(8);
});

test("a due move is asked for on time, unless a new game has begun", async () => {
  vi.useFakeTimers();
  const { client, start, wake } = setUp(1000);
  wake();
  await start(0);
  await client.play(() => 1);
  await vi.advanceTimersByTimeAsync(999);
  expect(client.model.get()).toBe(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(client.model.get()).toBe(101);
  await client.play(() => 1);
  await start(7);
  await vi.advanceTimersByTimeAsync(5000);
  expect(client.model.get()).toBe(7);
});

test("a held clock stands still, and so does the due move", async () => {
  vi.useFakeTimers();
  const { client, start, wake } = setUp(1000);
  wake();
  await start(0);
  await client.play(() => 1);
  await vi.advanceTimersByTimeAsync(400);
  client.clock.hold("paused", true);
  await vi.advanceTimersByTimeAsync(9000);
  expect([client.now(), client.model.get()]).toEqual([400, 1]);
  client.clock.hold("paused", false);
  await vi.advanceTimersByTimeAsync(600);
  expect(client.model.get()).toBe(101);
});
