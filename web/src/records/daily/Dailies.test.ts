import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { dateOfDay, today } from "../../lib/days.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Dailies } from "./Dailies.tsx";

// These need a page.
vi.mock("wouter", () => ({ useLocation: () => [] }));
vi.mock("../../lib/days.ts", async (original) => ({
  ...(await original()),
  useToday: () => today(),
}));
vi.mock("../../play/registry.ts", () => ({ games: [{ name: "mines", title: { id: "Mines" } }] }));
vi.mock("../../storage/games/saves.ts", () => ({ saves: {} }));
vi.mock("../../storage/useCollection.ts", () => ({ useCollection: vi.fn() }));

test.each([
  [{ won: true }, "done", true],
  [{ won: false }, "lost", false],
  [undefined, "done", false],
])("only a daily puzzle that was won has a tick: %j", (summary, word, ticked) => {
  const save = { game: "mines", daily: dateOfDay(today()), over: true, touched: 0, summary };
  vi.mocked(useCollection).mockReturnValue([save]);
  const html = renderToStaticMarkup(createElement(Dailies));
  expect(html).toContain(`Daily Mines, ${word}`);
  expect(html.includes("lucide-check")).toBe(ticked);
});
