import ReconnectingSocket from "partysocket/ws";
import type { Notice, Ping, Problem, Reply } from "../../engine/generated/rooms.ts";
import { ROOT_URL } from "../../lib/address.ts";
import { Signal, Store } from "../../lib/store.ts";
import { refusalText, say } from "../../ui/language/language.ts";

const PING_MS = 4000;
const USUAL_PATIENCE_MS = 12_000;
const LONGEST_PATIENCE_MS = 200_000;

/** Puts refusals, and default names such as "Player 3", into the page's language. */
// biome-ignore lint/suspicious/noExplicitAny: it sees every value in a message
function translated(_: string, value: any): unknown {
  if (value?.name_words) return { ...value, name: say(value.name_words) };
  return value?.code && value.message ? { ...value, message: refusalText(value) } : value;
}

/**
 * The socket to a room or a class. It reconnects by itself, and sends again whatever went
 * unanswered. What is unanswered when it hangs up stays so, and the next page can send it again.
 */
export abstract class Line<Sent, Received> {
  readonly online = new Store(false);
  /** The last attempt to reach the server failed. */
  readonly isUnreachable = new Store(false);
  /** Why the server has sent this page away for good. */
  readonly goodbye = new Store<Problem | null>(null);
  /** Error messages to show. An empty one clears the last. */
  readonly troubles = new Signal<string>();
  private socket: ReconnectingSocket | undefined;
  private readonly unanswered = new Map<string, { request: Sent; settle(reply: Reply): void }>();
  private silentMs = 0;
  private unspokenMs = 0;
  private patienceMs = USUAL_PATIENCE_MS;

  constructor(private readonly path: string) {}

  /** What is sent first on each new socket. */
  protected abstract hello(): object;

  /** Sees every message, and calls `welcomed` for the one that lets this page in. */
  protected abstract receive(message: Received): void;

  /** Returns the function that hangs up. */
  open(): () => void {
    // The waits are partly random, so that a class does not come back all at once.
    const socket = new ReconnectingSocket(ROOT_URL.replace("http", "ws") + this.path, null, {
      minReconnectionDelay: 100 * (1 + Math.random()),
      maxReconnectionDelay: 2000 * (1 + Math.random()),
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: USUAL_PATIENCE_MS,
    });
    const hello = this.hello();
    socket.onopen = () => {
      this.silentMs = 0;
      this.isUnreachable.set(false);
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data, translated);
      this.keepLine(message);
      this.receive(message);
    };
    socket.onclose = () => this.online.set(false);
    socket.onerror = () => this.isUnreachable.set(true);
    this.socket = socket;
    const pinging = setInterval(() => this.checkLine(), PING_MS);
    return () => {
      clearInterval(pinging);
      // Other components unmount in the same commit, and may still send.
      queueMicrotask(() => socket.close());
    };
  }

  get isWanted(): boolean {
    return this.socket?.shouldReconnect ?? false;
  }

  /** Coming back brings a whole view. */
  reconnect(): void {
    if (this.socket?.readyState === ReconnectingSocket.OPEN) this.socket.reconnect();
  }

  /** Gives the reply, however often the request has to be sent. */
  ask(request: Sent & { id: string }): Promise<Reply> {
    this.send(request);
    return new Promise((settle) => this.unanswered.set(request.id, { request, settle }));
  }

  /** What is sent while the line is down is dropped. */
  send(message: Sent | Ping): void {
    this.unspokenMs = 0;
    if (this.online.get()) this.socket?.send(JSON.stringify(message));
  }

  protected welcomed(): void {
    this.online.set(true);
    this.troubles.emit("");
    for (const { request } of this.unanswered.values()) this.send(request);
  }

  /**
   * A dead socket can look open for minutes, so silence counts as a break. But a large message on a
   * slow line is silent too, until all of it has come. So the next socket is given longer.
   */
  private checkLine(): void {
    this.silentMs += PING_MS;
    // The server, too, takes a long silence for an outage.
    this.unspokenMs += PING_MS;
    const longestMs = Math.max(this.silentMs, this.unspokenMs);
    if (this.silentMs > this.patienceMs) {
      if (this.online.get()) this.patienceMs = Math.min(4 * this.patienceMs, LONGEST_PATIENCE_MS);
      this.reconnect();
    } else if (longestMs > PING_MS || this.patienceMs > USUAL_PATIENCE_MS)
      this.send({ kind: "ping" });
  }

  private keepLine(message: Ping | Reply | Notice): void {
    this.silentMs = 0;
    switch (message.kind) {
      case "ping":
        // It came after all that the server had to send, so nothing large is on its way.
        if (this.unanswered.size === 0) this.patienceMs = USUAL_PATIENCE_MS;
        break;
      case "reply":
        this.unanswered.get(message.id)?.settle(message);
        this.unanswered.delete(message.id);
        if (message.code === "store-failed") this.troubles.emit(message.message ?? "");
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
