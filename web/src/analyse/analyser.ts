import { t } from "@lingui/core/macro";
import type { Cell, Hint, Region } from "../engine/generated/mines.ts";
import type { Chances } from "../engine/generated/tools.ts";
import type { callTool } from "../engine/tools.ts";
import { Cells } from "../games/mines/model.ts";
import { setLook } from "../games/mines/position/setLook.ts";
import type { Draft } from "../games/mines/position/text.ts";
import { typedNumber } from "../lib/numbers.ts";
import { Store } from "../lib/store.ts";
import { say } from "../ui/language/language.ts";
import { messageOf } from "../ui/language/words.ts";
import { EMPTY, isCount, withCells } from "./draft.ts";

export type Finding =
  | { kind: "empty" | "working" | "needs-mines" }
  | { kind: "unreadable" | "failed"; reason: string }
  | { kind: "contradiction"; reason: string; numbers: Cell[] }
  | { kind: "chances"; chances: Chances; hint: Hint | null };

/** While the text cannot be read, `cells` are those of the last text that could. */
export type Shown = { cells: Cells | null; finding: Finding; busy: boolean };

/** An answer that comes sooner than this replaces the last one directly, which does not flicker. */
export const PATIENCE_MS = 120;
const MOST_UNDONE = 100;
export const MOST_BYTES = 10_000_000;

/** A position that is being edited, and what is known of it. Each edit cancels the last one's work. */
export class Analyser {
  readonly draft = new Store(EMPTY);
  readonly shown = new Store<Shown>({ cells: null, finding: { kind: "empty" }, busy: false });
  readonly earlier = new Store<Draft[]>([]);
  private working = new AbortController();
  /** The text that the cells on show stand for. */
  private drawn: string | null = null;
  private typing = false;

  constructor(private readonly call: typeof callTool) {}

  /** Changes the draft. A run of typing is undone as one. */
  edit(draft: Draft, typing = false): void {
    const before = this.draft.get();
    const differs = before.text !== draft.text || before.mines !== draft.mines;
    if (differs && before.text && !(typing && this.typing))
      this.earlier.set([...this.earlier.get().slice(1 - MOST_UNDONE), before]);
    this.typing = typing;
    void this.work(draft);
  }

  readonly undo = (): void => {
    const draft = this.earlier.get().at(-1);
    if (!draft) return;
    this.earlier.set(this.earlier.get().slice(0, -1));
    this.typing = false;
    void this.work(draft);
  };

  readonly retry = (): void => void this.work(this.draft.get());

  /** Does nothing on a board that is behind the text, as that would throw the typing away. */
  paint(cell: Cell, look: number): void {
    const { cells } = this.shown.get();
    if (!cells || this.drawn !== this.draft.get().text || cells.at(cell) === look) return;
    setLook(cells, cell, look);
    const draft = withCells(this.draft.get(), cells);
    this.drawn = draft.text;
    this.edit(draft);
  }

  stop(): void {
    this.working.abort();
  }

  private async work(draft: Draft): Promise<void> {
    this.stop();
    this.working = new AbortController();
    const { signal } = this.working;
    const { text, mines } = draft;
    this.draft.set(draft);
    if (!text.trim()) {
      this.drawn = null;
      return this.shown.set({ cells: null, finding: { kind: "empty" }, busy: false });
    }
    this.shown.set({ ...this.shown.get(), busy: true });

    // The board is drawn together with the first finding, so that the two never disagree.
    let undrawn: Region | undefined;
    let late = false;
    const show = (finding: Finding, busy = false) => {
      if (signal.aborted) return;
      const cells = undrawn ? this.draw(undrawn, text) : this.shown.get().cells;
      undrawn = undefined;
      if (finding.kind !== "working") clearTimeout(timer);
      if (finding.kind !== "chances") cells?.showOdds(null);
      else if (!finding.hint) cells?.showOdds(finding.chances.overlay);
      this.shown.set({ cells, finding, busy });
    };
    const timer = setTimeout(() => {
      late = true;
      show({ kind: "working" }, true);
    }, PATIENCE_MS);

    try {
      if (text.length > MOST_BYTES)
        return show({ kind: "unreadable", reason: t`This text is too long to be a position.` });
      const read = await this.call("mines-position", text, signal);
      signal.throwIfAborted();
      undrawn = read.region;
      if (mines ? !isCount(mines) : read.mines === null) return show({ kind: "needs-mines" });
      if (late) show({ kind: "working" }, true);
      const position = mines ? { text, mines: Number(typedNumber(mines)) } : { text };
      const chances = await this.call("mines-odds", position, signal);
      signal.throwIfAborted();
      if ("reason" in chances)
        return show({ ...chances, kind: "contradiction", reason: say(chances.reason) });
      show({ kind: "chances", chances, hint: null }, true);
      show({ kind: "chances", chances, hint: await this.call("mines-hint", position, signal) });
    } catch (error) {
      const kind = (error as Error).cause === "malformed" ? "unreadable" : "failed";
      show({ kind, reason: messageOf(error) });
    }
  }

  /** A board of the same size is kept, and with it the zoom and the cursor. */
  private draw(region: Region, text: string): Cells {
    let { cells } = this.shown.get();
    if (cells?.width !== region.width || cells.height !== region.height)
      cells = new Cells(region.width, region.height);
    cells.write(region);
    this.drawn = text;
    return cells;
  }
}
