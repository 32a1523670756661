import type { Refusal, Request } from "../../engine/generated/core.ts";
import { refusal } from "../../engine/transport.ts";
import { newId } from "../../lib/ids.ts";
import { GameClient, type GameTypes, type Intent, type PlayOptions } from "../../play/client.ts";
import type { AnyModule } from "../../play/module.ts";
import { type Input, setUnanswered, unanswered } from "../../storage/seats.ts";
import type { Connection } from "../connection/connection.ts";

/** One round's game. The device keeps its input until that is answered, so a reload loses none. */
export class RoomClient extends GameClient<GameTypes> {
  private readonly token: string;

  constructor(
    game: string,
    readonly module: AnyModule,
    connection: Connection,
    readonly round: number,
  ) {
    super(game, module.modelling, { ask: (request) => askIn(connection, round, request) });
    this.token = connection.token;
  }

  /** Sends what an earlier page left. If another tab does so too, the ids make it count once. */
  resume(): void {
    for (const { id, round } of unanswered(this.token)) {
      void this.sendKept({ id, round }, (model) => {
        const kept = unanswered(this.token).find((input) => input.id === id);
        if (kept?.round !== this.round) return null;
        const intent = kept.click === undefined ? undefined : this.module.intentOf?.(kept.click);
        return kept.move ?? intent?.(model) ?? null;
      });
    }
  }

  override play(intent: Intent<GameTypes>, options: PlayOptions = {}): Promise<Refusal | null> {
    const input = { id: newId(), round: this.round, click: options.click };
    setUnanswered(this.token, input.id, input);
    return this.sendKept(input, intent, options);
  }

  private async sendKept(input: Input, intent: Intent<GameTypes>, options: PlayOptions = {}) {
    const { id } = input;
    const request = (): Request | null => {
      const move = intent(this.model.get());
      if (move === null) return null;
      // The next page's board may show this move, and the same click would then ask for another.
      setUnanswered(this.token, id, { ...input, move });
      return { kind: "move", game: this.game, id, move, now: this.now() };
    };
    const refused = await this.enqueue({ ...options, request });
    setUnanswered(this.token, id, null);
    if (!options.quiet) this.refusals.emit(refused);
    return refused;
  }
}

async function askIn(connection: Connection, round: number, request: Request) {
  const reply = await (request.kind === "move"
    ? connection.request("move", request.move, round, request.id)
    : connection.request("ask", request.kind === "ask" ? request.question : null, round));
  const { code, message = "", result } = reply;
  return code ? refusal(code, message) : ({ kind: "result", result } as const);
}
