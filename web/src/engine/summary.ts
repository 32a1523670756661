import { amend, readRecord, type Save } from "../storage/saves.ts";
import { engine } from "./engine.ts";
import type { Summary } from "./generated/core.ts";

/** The figures of the finished game on one of the engine's tables. */
export async function summaryOf(table: string): Promise<Summary | null> {
  const answer = await engine.ask({ kind: "summary", game: table });
  return answer.kind === "result" ? (answer.result as Summary) : null;
}

/** Counts, out of sight, the games whose page was closed between their end and their summary. */
export async function summariseLate(games: Save[]): Promise<void> {
  for (const save of games.filter(({ over, summary, aside }) => over && !summary && !aside)) {
    const table = `${save.game}/late`;
    const record = await readRecord(save.id);
    const answer = await engine.ask({ kind: "resume", game: table, record });
    const summary = answer.kind === "view" && answer.over && (await summaryOf(table));
    if (summary) await amend({ ...save, summary });
  }
}
