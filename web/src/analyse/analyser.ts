import { t } from "@lingui/core/macro";
import type { Cell, Hint, Overlay, Region } from "../engine/generated/mines.ts";
import type { Chances, Guess } from "../engine/generated/tools.ts";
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
  | { kind: "chances"; chances: Chances; hint: Hint | null; guesses?: Guess[] };

/** The proof or the chances of a cell that the player has asked about. */
export type Asked = { cell: Cell; hint: Hint };

/**
 * While the text cannot be read, `cells` are those of the last text that could.
 * It is `busy` until the hint is known. The comparison of guesses comes after that.
 */
export type Shown = { cells: Cells | null; finding: Finding; busy: boolean };

/** An answer that comes sooner than this replaces the last one directly, which does not flicker. */
export const PATIENCE_MS = 120;
/** The odds wait this long for their hint, since two frames take longer to draw than one. */
export const HINT_WAIT_MS = 50;
const MOST_UNDONE = 100;
export const MOST_BYTES = 10_000_000;

const toSolve = ({ text, mines }: Draft) =>
  mines ? { text, mines: Number(typedNumber(mines)) } : { text };

/** A position that is being edited, and what is known of it. Each edit cancels the last one's work. */
export class Analyser {
  readonly draft = new Store(EMPTY);
  readonly shown = new Store<Shown>({ cells: null, finding: { kind: "empty" }, busy: false });
  readonly earlier = new Store<Draft[]>([]);
  readonly asked = new Store<Asked | null>(null);
  private asking = new AbortController();
  private working = new AbortController();
  /** The text that the cells on show stand for. */
  private drawn: string | null = null;
  /** What the last edit was part of. */
  private run: "typing" | "stroke" | null = null;

  constructor(private readonly call: typeof callTool) {}

  /** Changes the draft. A run of typing, or of one stroke's cells, is undone as one. */
  edit(draft: Draft, run: Analyser["run"] = null): void {
    const before = this.draft.get();
    const differs = before.text !== draft.text || before.mines !== draft.mines;
    if (differs && before.text && !(run && run === this.run))
      this.earlier.set([...this.earlier.get().slice(1 - MOST_UNDONE), before]);
    this.run = run;
    void this.work(draft);
  }

  readonly undo = (): void => {
    const draft = this.earlier.get().at(-1);
    if (!draft) return;
    this.earlier.set(this.earlier.get().slice(0, -1));
    this.run = null;
    void this.work(draft);
  };

  readonly retry = (): void => void this.work(this.draft.get());

  /** Does nothing on a board that is behind the text, as that would throw the typing away. */
  paint(stroke: Cell[], look: number, continues = false): void {
    const { cells } = this.shown.get();
    if (!continues) this.run = null;
    if (!cells || this.drawn !== this.draft.get().text) return;
    const changed = stroke.filter((cell) => cells.at(cell) !== look);
    if (changed.length === 0) return;
    for (const cell of changed) setLook(cells, cell, look);
    const draft = withCells(this.draft.get(), cells);
    this.drawn = draft.text;
    this.edit(draft, "stroke");
  }

  /** Explains a covered cell, or with null goes back to the position's own hint. */
  async ask(cell: Cell | null): Promise<void> {
    this.asking.abort();
    this.asking = new AbortController();
    const { signal } = this.asking;
    if (!cell) return this.asked.set(null);
    try {
      const hint = await this.call("mines-proof", { ...toSolve(this.draft.get()), cell }, signal);
      if (!signal.aborted) this.asked.set({ cell, hint });
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      const finding = { kind: "failed", reason: messageOf(error) } as const;
      this.shown.set({ ...this.shown.get(), finding, busy: false });
    }
  }

  stop(): void {
    this.working.abort();
    void this.ask(null);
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
    let laid: Overlay | null | undefined;
    let late = false;
    const show = (finding: Finding, busy = false) => {
      if (signal.aborted) return;
      const cells = undrawn ? this.draw(undrawn, text) : this.shown.get().cells;
      undrawn = undefined;
      if (finding.kind !== "working") clearTimeout(timer);
      const overlay = finding.kind === "chances" ? finding.chances.overlay : null;
      if (overlay !== laid) cells?.showOdds(overlay);
      laid = overlay;
      this.shown.set({ cells, finding, busy });
    };
    let timer = setTimeout(() => {
      late = true;
      show({ kind: "working" }, true);
    }, PATIENCE_MS);

    try {
      if (text.length > MOST_BYTES)
        return show({ kind: "unreadable", reason: t`This text is too long to be a position.` });
      // Each question is put before the page draws, so that Python works in the meantime.
      const position = toSolve(draft);
      const reading = this.call("mines-position", text, signal);
      const solving = this.call("mines-odds", position, signal);
      // The reading tells why a position cannot be solved.
      solving.catch(() => {});
      const read = await reading;
      signal.throwIfAborted();
      undrawn = read.region;
      if (mines ? !isCount(mines) : read.mines === null) return show({ kind: "needs-mines" });
      if (late) show({ kind: "working" }, true);
      const chances = await solving;
      signal.throwIfAborted();
      if ("reason" in chances)
        return show({ ...chances, kind: "contradiction", reason: say(chances.reason) });
      const found = { kind: "chances", chances } as const;
      clearTimeout(timer);
      timer = setTimeout(() => show({ ...found, hint: null }, true), HINT_WAIT_MS);
      const hint = await this.call("mines-hint", position, signal);
      const cell = hint.guess;
      const comparing = cell && this.call("mines-guesses", { ...position, cell }, signal);
      show({ ...found, hint });
      if (comparing) show({ ...found, hint, guesses: await comparing });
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
