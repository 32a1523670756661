import { engine } from "../../engine/engine.ts";
import type { Answer, GameRecord, Refusal, Request, Watched } from "../../engine/generated/core.ts";
import { GameClient, type GameTypes, type Modelling } from "../../play/client.ts";
import { gameOf } from "../../storage/games/save.ts";

/** A record in an engine session of its own, which can be taken to any step. */
export class Replay<Game extends GameTypes> extends GameClient<Game> {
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

  async load(): Promise<Watched | Refusal> {
    const answer: Answer = await engine.ask({
      kind: "watch",
      game: this.game,
      record: this.record,
    });
    return answer.kind === "result" ? (answer.result as Watched) : (answer as Refusal);
  }

  async seek(to: number): Promise<unknown> {
    if (to === this.wanted) return this.settled();
    this.wanted = to;
    this.clock.set(this.timeAt(to));
    // While a slider is dragged, only its latest place is worth replaying to.
    const request = (): Request | null =>
      this.wanted === to ? { kind: "seek", game: this.game, to } : null;
    if (!(await this.enqueue({ request }))) return;
    // An engine that has been restarted no longer has the record.
    await this.load();
    return this.enqueue({ request });
  }
}
