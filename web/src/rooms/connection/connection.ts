import * as wire from "../../engine/generated/rooms.ts";
import { newId } from "../../lib/ids.ts";
import { Signal, Store } from "../../lib/store.ts";
import { ownName, tokenFor } from "../../storage/seats.ts";
import { Line } from "./line.ts";

/** The connection to a room. */
export class Connection extends Line<wire.ToRoom, wire.FromRoom> {
  readonly room = new Store<wire.RoomView | null>(null);
  readonly seat = new Store<number | null>(null);
  readonly cursors = new Store<Record<number, [number, number]>>({});
  readonly isFetchingPictures = new Store(false);
  readonly game = new Signal<wire.GameView | wire.GamePatch>();
  /** Added to a moment of the server's clock, this gives one of `performance.now()`. */
  clockOffset = 0;

  /** The token is read once, since another tab may hand this computer's seat to someone else. */
  constructor(
    readonly code: string,
    readonly token = tokenFor(code),
  ) {
    super(`rooms/${encodeURIComponent(code)}`);
  }

  request(kind: wire.PlayRequest["kind"], body: unknown, round: number, id = newId(), at?: number) {
    return this.ask({ kind, id, round, body, at });
  }

  /** Gives a request's result. A refusal is shown as a trouble. */
  async fetch<Result>(kind: wire.PlayRequest["kind"], body: unknown = null, round = 0) {
    const { result, message } = await this.request(kind, body, round);
    if (message) this.troubles.emit(message);
    return result as Result | undefined;
  }

  /** A refusal is shown as a trouble. */
  async command(command: wire.Command): Promise<void> {
    this.troubles.emit((await this.ask({ kind: "command", id: newId(), command })).message ?? "");
  }

  protected hello(): wire.Hello {
    return { kind: "hello", protocol: wire.PROTOCOL, token: this.token, name: ownName.get() };
  }

  protected receive(message: wire.FromRoom): void {
    switch (message.kind) {
      case "welcome":
        this.seat.set(message.seat);
        this.welcomed();
        break;
      case "room":
        this.clockOffset = performance.now() - message.now;
        this.room.set(message);
        break;
      case "view":
      case "patch":
        this.game.emit(message);
        break;
      case "cursor":
        this.cursors.set({ ...this.cursors.get(), [message.seat]: message.cell });
    }
  }
}
