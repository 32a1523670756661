import type { Refusal, Request } from "../../engine/generated/core.ts";
import { refusal } from "../../engine/transport.ts";
import { newId } from "../../lib/ids.ts";
import { GameClient, type GameTypes, type Intent, type PlayOptions } from "../../play/client.ts";
import type { AnyModule } from "../../play/module.ts";
import { pictures } from "../../storage/pictures.ts";
import { type Input, setUnanswered, unanswered } from "../../storage/seats.ts";
import type { Connection } from "../connection/connection.ts";
import { fetchPictures } from "../connection/fetchPictures.ts";

/** One round's game. The device keeps its input until that is answered, so a reload loses none. */
export class RoomClient extends GameClient<GameTypes> {
  /** Pictures are on their way, and the player has not begun without them. */
  private isWaiting = false;

  constructor(
    game: string,
    readonly module: AnyModule,
    private readonly connection: Connection,
    readonly round: number,
  ) {
    super(game, module.modelling, { ask: (request) => askIn(connection, round, request) });
  }

  /** Sends what an earlier page left, and gets the round's pictures. */
  async begin(pictureNames: string[]): Promise<void> {
    for (const { id, round, at } of unanswered(this.connection)) {
      void this.sendKept({ id, round, at }, (model) => {
        // Another tab may have sent it by now. If both do, its id makes it count once.
        const kept = unanswered(this.connection).find((input) => input.id === id);
        if (kept?.round !== this.round) return null;
        const intent = kept.click === undefined ? undefined : this.module.intentOf?.(kept.click);
        return kept.move ?? intent?.(model) ?? null;
      });
    }
    this.isWaiting = (await pictures.missing(pictureNames)).length > 0;
    await fetchPictures(this.connection, pictureNames);
    this.endWait();
  }

  /** The room is told when a wait for pictures ends, so that it need not count as play time. */
  private endWait(): void {
    if (this.isWaiting) void this.connection.request("ready", null, this.round);
    this.isWaiting = false;
  }

  override play(intent: Intent<GameTypes>, options: PlayOptions = {}): Promise<Refusal | null> {
    this.endWait();
    const input = { id: newId(), round: this.round, at: this.now(), click: options.click };
    setUnanswered(this.connection, input.id, input);
    return this.sendKept(input, intent, options);
  }

  private async sendKept(input: Input, intent: Intent<GameTypes>, options: PlayOptions = {}) {
    const { id } = input;
    const request = (): Request | null => {
      const move = intent(this.model.get());
      if (move === null) return null;
      // The next page's board may show this move, and the same click would then ask for another.
      setUnanswered(this.connection, id, { ...input, move });
      return { kind: "move", game: this.game, id, move, now: input.at ?? this.now() };
    };
    const refused = await this.enqueue({ ...options, request });
    setUnanswered(this.connection, id, null);
    if (!options.quiet) this.refusals.emit(refused);
    return refused;
  }
}

async function askIn(connection: Connection, round: number, request: Request) {
  const {
    code,
    message = "",
    result,
  } = await (request.kind === "move"
    ? connection.request("move", request.move, round, request.id, request.now)
    : connection.request("ask", request.kind === "ask" ? request.question : null, round));
  return code ? refusal(code, message) : ({ kind: "result", result } as const);
}
