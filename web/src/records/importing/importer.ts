import { t } from "@lingui/core/macro";
import type { GameRecord } from "../../engine/generated/core.ts";
import type { FinishedReplay } from "../../engine/generated/tools.ts";
import { DAY_MS } from "../../lib/days.ts";
import { Store } from "../../lib/store.ts";
import { declarationOf } from "../../play/declarations.ts";
import { gameOf, isOwn, newSave, type Save } from "../../storage/games/save.ts";
import type { SaveStore } from "../../storage/games/saves.ts";
import { messageOf } from "../../ui/language/words.ts";

export type ImportReport = {
  state: "running" | "done" | "cancelled";
  total: number;
  added: number;
  /** How many were here already. */
  repeats: number;
  failures: { name: string; cause: string }[];
};

type Read = (file: Blob, signal: AbortSignal) => Promise<FinishedReplay>;

/** With two, the engine reads one file while the database stores another. */
const AT_ONCE = 2;
/** A clock that was never set gives a date before any of these programs. */
const EARLIEST = Date.UTC(1990, 0);

export const filesDone = ({ added, repeats, failures }: ImportReport) =>
  added + repeats + failures.length;

/** The date that the replay states, or else the one that its file has. */
function dateOf({ date }: FinishedReplay, file: File): number {
  const dates = [new Date(date ?? Number.NaN).getTime(), file.lastModified];
  return dates.find((one) => one > EARLIEST && one < Date.now() + DAY_MS) ?? Date.now();
}

/** Stores replays as finished games. A game's id comes from its moves, so none is stored twice. */
export class Importer {
  readonly report = new Store<ImportReport | null>(null);
  private waiting: File[] = [];
  private lanes: Promise<void>[] = [];
  private working = 0;
  private stop = new AbortController();

  constructor(
    private readonly store: SaveStore,
    private readonly read: Read,
  ) {}

  /** Files that come during an import join it. Resolves when all are done. */
  async add(files: File[]): Promise<void> {
    while (this.working > 0 && this.stop.signal.aborted) await Promise.all(this.lanes);
    if (this.working === 0) {
      this.stop = new AbortController();
      this.lanes = [];
      this.report.set({ state: "running", total: 0, added: 0, repeats: 0, failures: [] });
    }
    this.waiting = [...files.toReversed(), ...this.waiting];
    this.note(({ total }) => ({ total: total + files.length }));
    while (this.working < AT_ONCE) this.lanes.push(this.work());
    await Promise.all(this.lanes);
  }

  /** What has been stored stays. */
  readonly cancel = (): void => {
    this.waiting = [];
    this.stop.abort();
  };

  private note(change: (report: ImportReport) => Partial<ImportReport>): void {
    const report = this.report.get();
    if (report) this.report.set({ ...report, ...change(report) });
  }

  private async work(): Promise<void> {
    this.working++;
    const { signal } = this.stop;
    await this.store.all();
    for (let file = this.waiting.pop(); file; file = this.waiting.pop()) {
      try {
        const kind = (await this.take(file, signal)) ? "added" : "repeats";
        this.note((report) => ({ [kind]: report[kind] + 1 }));
      } catch (error) {
        const failure = { name: file.name, cause: messageOf(error) };
        if (!signal.aborted) this.note(({ failures }) => ({ failures: [...failures, failure] }));
      }
    }
    if (--this.working === 0) this.note(() => ({ state: signal.aborted ? "cancelled" : "done" }));
  }

  /** Says whether the game is new. */
  private async take(file: File, signal: AbortSignal): Promise<boolean> {
    const replay = await this.read(file, signal);
    if (await this.wasPlayedHere(replay, signal)) return false;
    signal.throwIfAborted();
    const { id, level, summary, record } = replay;
    const save: Save = {
      ...newSave(record),
      id,
      level,
      summary,
      over: true,
      touched: dateOf(replay, file),
      imported: file.name,
    };
    return this.store.addWhole({ save, record }).catch((error) => {
      throw new Error(
        error?.name === "QuotaExceededError"
          ? t`It could not be stored, because this device’s storage is full.`
          : t`It could not be stored, because this browser’s storage did not answer.`,
      );
    });
  }

  /** A game of the player's own may come back as a file. Only those that are alike are read. */
  private async wasPlayedHere({ id, summary, record }: FinishedReplay, signal: AbortSignal) {
    const figure = declarationOf(gameOf(record)).files?.same_figure ?? "";
    const alike = (await this.store.all()).filter(
      (save) =>
        isOwn(save) &&
        save.summary?.won === summary.won &&
        save.summary.figures[figure] === summary.figures[figure] &&
        // A flag before the first click starts our clock, but not that of other formats.
        (save.summary.time_ms === summary.time_ms || save.count === record.entries.length),
    );
    const idOf = async (own: GameRecord) =>
      (await this.read(new Blob([JSON.stringify(own)]), signal)).id;
    for (const save of alike) {
      const own = this.store.readRecord(save.id).then(idOf);
      if ((await own.catch(() => null)) === id) return true;
    }
    return false;
  }
}
