import ReconnectingSocket from "partysocket/ws";
import * as wire from "../../engine/generated/rooms.ts";
import { ROOT_URL } from "../../lib/address.ts";
import { newId } from "../../lib/ids.ts";
import { Signal, Store } from "../../lib/store.ts";
import { ownName, tokenFor } from "../../storage/seats.ts";
import { refusalText, say } from "../../ui/language/language.ts";

const PING_MS = 4000;
const USUAL_PATIENCE_MS = 12_000;
const LONGEST_PATIENCE_MS = 200_000;

type Waiting = { request: wire.ToRoom; settle(reply: wire.Reply): void };

/** Puts refusals, and default names such as "Player 3", into the page's language. */
// biome-ignore lint/suspicious/noExplicitAny: it sees every value in a message
function translated(_: string, value: any): unknown {
  if (value?.name_words) return { ...value, name: say(value.name_words) };
  return value?.code && value.message ? { ...value, message: refusalText(value) } : value;
}

/**
 * The connection to a room. It reconnects by itself, and sends again whatever went unanswered.
 * What is unanswered when it hangs up stays so, and the next page can send those moves again.
 */
export class Connection {
  readonly room = new Store<wire.RoomView | null>(null);
  readonly seat = new Store<number | null>(null);
  readonly online = new Store(false);
  /** Why the room has sent this page away for good. */
  readonly goodbye = new Store<wire.Problem | null>(null);
  readonly cursors = new Store<Record<number, [number, number]>>({});
  readonly isFetchingPictures = new Store(false);
  readonly game = new Signal<wire.GameView | wire.GamePatch>();
  /** Error messages to show. An empty one clears the last. */
  readonly troubles = new Signal<string>();
  /** Added to a moment of the server's clock, this gives one of `performance.now()`. */
  clockOffset = 0;
  private socket: ReconnectingSocket | undefined;
  private readonly unanswered = new Map<string, Waiting>();
  private silentMs = 0;
  private patienceMs = USUAL_PATIENCE_MS;

  /** The token is read once, since another tab may hand this computer's seat to someone else. */
  constructor(
    readonly code: string,
    readonly token = tokenFor(code),
  ) {}

  /** Returns the function that hangs up. */
  open(): () => void {
    const address = `${ROOT_URL.replace("http", "ws")}rooms/${encodeURIComponent(this.code)}`;
    // The waits are partly random, so that a class does not come back all at once.
    const socket = new ReconnectingSocket(address, null, {
      minReconnectionDelay: 100 * (1 + Math.random()),
      maxReconnectionDelay: 2000 * (1 + Math.random()),
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: USUAL_PATIENCE_MS,
    });
    const hello = {
      kind: "hello",
      protocol: wire.PROTOCOL,
      token: this.token,
      name: ownName.get(),
    };
    socket.onopen = () => {
      this.silentMs = 0;
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data, translated));
    socket.onclose = () => this.online.set(false);
    this.socket = socket;
    const pinging = setInterval(() => this.checkLine(), PING_MS);
    return () => {
      clearInterval(pinging);
      // Other components unmount in the same commit, and may still send, as the short code does.
      queueMicrotask(() => socket.close());
    };
  }

  get isWanted(): boolean {
    return this.socket?.shouldReconnect ?? false;
  }

  /** Coming back brings a whole view of the game. */
  reconnect(): void {
    if (this.socket?.readyState === ReconnectingSocket.OPEN) this.socket.reconnect();
  }

  /** Gives the reply, however often the request has to be sent. */
  ask(request: wire.LobbyRequest | wire.PlayRequest | wire.ShortCodeRequest): Promise<wire.Reply> {
    this.send(request);
    return new Promise((settle) => this.unanswered.set(request.id, { request, settle }));
  }

  request(kind: wire.PlayRequest["kind"], body: unknown, round: number, id = newId()) {
    return this.ask({ kind, id, round, body });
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

  /** What is sent while the line is down is dropped. */
  send(message: wire.ToRoom): void {
    if (this.online.get()) this.socket?.send(JSON.stringify(message));
  }

  /**
   * A dead socket can look open for minutes, so silence counts as a break. But a large message on a
   * slow line is silent too, until all of it has come. So the next socket is given longer.
   */
  private checkLine(): void {
    this.silentMs += PING_MS;
    if (this.silentMs > this.patienceMs) {
      if (this.online.get()) this.patienceMs = Math.min(4 * this.patienceMs, LONGEST_PATIENCE_MS);
      this.reconnect();
    } else if (this.silentMs > PING_MS || this.patienceMs > USUAL_PATIENCE_MS)
      this.send({ kind: "ping" });
  }

  private receive(message: wire.FromRoom): void {
    this.silentMs = 0;
    switch (message.kind) {
      case "ping":
        // It came after all that the room had to send, so nothing large is on its way.
        if (this.unanswered.size === 0) this.patienceMs = USUAL_PATIENCE_MS;
        break;
      case "welcome":
        this.seat.set(message.seat);
        this.online.set(true);
        this.troubles.emit("");
        for (const { request } of this.unanswered.values()) this.send(request);
        break;
      case "room":
        this.clockOffset = performance.now() - message.now;
        this.room.set(message);
        break;
      case "view":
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
        this.socket?.close();
    }
  }
}
