import type { Answer, Request } from "../engine/generated/core.ts";
import {
  type Command,
  type FromRoom,
  type GamePatch,
  type GameView,
  type LobbyRequest,
  type Notice,
  type PlayRequest,
  PROTOCOL,
  type Reply,
  type RoomView,
} from "../engine/generated/rooms.ts";
import type { Transport } from "../engine/transport.ts";
import { ROOT_URL } from "../lib/address.ts";
import { newId } from "../lib/ids.ts";
import { Signal, Store } from "../lib/store.ts";
import { ownName, tokenFor } from "./seats.ts";

const PING_MS = 4000;
const LONGEST_WAIT_MS = 4000;

/** The way to a room. It reconnects by itself, and sends again whatever went unanswered. */
export class Connection implements Transport {
  readonly room = new Store<RoomView | null>(null);
  readonly seat = new Store<number | null>(null);
  readonly online = new Store(false);
  readonly goodbye = new Store<Notice | null>(null);
  readonly cursors = new Store<Record<number, [number, number]>>({});
  readonly game = new Signal<GameView | GamePatch>();
  readonly troubles = new Signal<string>();
  readonly isReady = true;
  private socket: WebSocket | undefined;
  private readonly unanswered = new Map<string, { text: string; settle: (reply: Reply) => void }>();
  private round = 0;
  private failures = 0;
  private silentPings = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly code: string) {}

  /** Returns the function that hangs up. */
  open(): () => void {
    this.connect();
    // A dead socket can look open for minutes, so silence counts as a break.
    const pinging = setInterval(() => {
      if (++this.silentPings > 3) this.reconnect();
      else this.send('{"kind": "ping"}');
    }, PING_MS);
    return () => {
      clearInterval(pinging);
      this.hangUp();
    };
  }

  ready = (): Promise<void> => Promise.resolve();

  async ask(request: Request): Promise<Answer> {
    const {
      code,
      message = "",
      result,
    } = await (request.kind === "move"
      ? this.request("move", request.move)
      : this.request("ask", request.kind === "ask" ? request.question : null));
    return code ? { kind: "refusal", code, message } : { kind: "result", result };
  }

  request(kind: PlayRequest["kind"], body: unknown = null): Promise<Reply> {
    const round = kind === "move" || kind === "ask" ? this.round : (this.room.get()?.round ?? 0);
    return this.expectReply({ kind, id: newId(), round, body });
  }

  /** A refusal is shown as a trouble. */
  async command(command: Command): Promise<void> {
    this.troubles.emit(
      (await this.expectReply({ kind: "command", id: newId(), command })).message ?? "",
    );
  }

  point(cell: [number, number]): void {
    this.send(JSON.stringify({ kind: "cursor", cell }));
  }

  private expectReply(request: LobbyRequest | PlayRequest): Promise<Reply> {
    const text = JSON.stringify(request);
    this.send(text);
    return new Promise((settle) => this.unanswered.set(request.id, { text, settle }));
  }

  private send(text: string): void {
    if (this.online.get()) this.socket?.send(text);
  }

  private connect(): void {
    const socket = new WebSocket(
      `${ROOT_URL.replace("http", "ws")}rooms/${encodeURIComponent(this.code)}`,
    );
    const hello = {
      kind: "hello",
      protocol: PROTOCOL,
      token: tokenFor(this.code),
      name: ownName.get(),
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reconnect();
    this.socket = socket;
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.online.set(false);
    if (this.socket)
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  private reconnect(): void {
    this.hangUp();
    this.silentPings = 0;
    if (this.goodbye.get()) return;
    // Spread out, so that a class does not come back all at once.
    const wait = Math.min(200 * 2 ** this.failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
  }

  private receive(message: FromRoom): void {
    this.silentPings = 0;
    switch (message.kind) {
      case "welcome":
        this.failures = 0;
        this.seat.set(message.seat);
        this.online.set(true);
        this.troubles.emit("");
        for (const { text } of this.unanswered.values()) this.send(text);
        break;
      case "room":
        this.room.set(message);
        break;
      case "view":
        this.round = message.round;
        this.game.emit(message);
        break;
      case "patch":
        this.game.emit(message);
        break;
      case "reply":
        this.unanswered.get(message.id)?.settle(message);
        this.unanswered.delete(message.id);
        if (message.code === "store-failed") this.troubles.emit(message.message ?? "");
        break;
      case "cursor":
        this.cursors.set({ ...this.cursors.get(), [message.seat]: message.cell });
        break;
      case "trouble":
        this.troubles.emit(message.message);
        break;
      case "goodbye":
        this.goodbye.set(message);
    }
  }
}
