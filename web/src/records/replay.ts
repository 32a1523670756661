import { engine } from "../engine/engine.ts";
import type { Answer, GameRecord, Refusal, Request, Summary } from "../engine/generated/core.ts";
import { summaryOf } from "../engine/summary.ts";
import { Store } from "../lib/store.ts";
import { GameClient, type GameTypes, type Modelling } from "../play/client.ts";
import { asPractice, gameOf } from "./opening.ts";

/** A record on a table of its own, which can be taken to any step. */
export class Replay<Game extends GameTypes> extends GameClient<Game> {
  /** How the game ended. It stays null for one that did not. */
  readonly summary = new Store<Summary | null>(null);
  private wanted: number | undefined;

  constructor(
    private readonly record: GameRecord,
    modelling: Modelling<Game>,
  ) {
    super(`${gameOf(record)}/replay`, modelling, engine);
    // A held clock asks for none of the game's own moves: they are in the record.
    this.clock.hold("replay", true);
  }

  readonly timeAt = (step: number) => this.record.entries[step - 1]?.at ?? 0;

  load(): Promise<Refusal | null> {
    const record = asPractice(this.record);
    return this.enqueue(() => ({ kind: "resume", game: this.game, record }));
  }

  seek(to: number): Promise<unknown> {
    if (to === this.wanted) return this.enqueue(() => null);
    this.wanted = to;
    this.clock.set(this.timeAt(to));
    // While a slider is dragged, only its latest place is worth replaying to.
    return this.enqueue(() => (this.wanted === to ? { kind: "seek", game: this.game, to } : null));
  }

  protected override answered(request: Request, answer: Answer): void {
    if (request.kind === "resume" && answer.kind === "view" && answer.over)
      void summaryOf(this.game).then((summary) => this.summary.set(summary));
  }
}
