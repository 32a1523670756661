import type * as wire from "../engine/generated/classes.ts";
import { PROTOCOL, type Reply } from "../engine/generated/rooms.ts";
import { newId } from "../lib/ids.ts";
import { Store } from "../lib/store.ts";
import { Line } from "../rooms/connection/line.ts";

/** One pupil's marks, by their rooms. */
export type PupilMarks = ReadonlyMap<string, wire.Mark>;
export type ClassMarks = ReadonlyMap<number, PupilMarks>;

/** The rows that did not change are the same objects, so that they need not be drawn again. */
export function withChanges(before: ClassMarks | null, { whole, marks, gone }: wire.Marks) {
  const kept: ClassMarks = (!whole && before) || new Map();
  const changed = new Map<number, Map<string, wire.Mark>>();
  function rowOf(pupil: number) {
    const row = changed.get(pupil) ?? new Map(kept.get(pupil));
    changed.set(pupil, row);
    return row;
  }
  for (const [room, pupil] of gone) rowOf(pupil).delete(room);
  for (const mark of marks) rowOf(mark.pupil).set(mark.room, mark);
  return new Map([...kept, ...changed]);
}

/** A teacher's or a pupil's connection to a class. The token opens each of its rooms too. */
export class ClassConnection extends Line<wire.ToClass, wire.FromClass> {
  readonly view = new Store<wire.ClassView | null>(null);
  /** For teachers, by pupil. They come just after the first view. */
  readonly marks = new Store<ClassMarks | null>(null);
  private clockOffset = 0;

  constructor(
    readonly code: string,
    readonly token: string,
  ) {
    super(`classes/${encodeURIComponent(code)}`);
  }

  /** By the server's clock, which is the one that closes work. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** A refusal is shown as a trouble. */
  async command(command: wire.ClassCommand): Promise<Reply> {
    const reply = await this.ask({ kind: "command", id: newId(), command });
    this.troubles.emit(reply.message ?? "");
    return reply;
  }

  /** For a dialog, which shows a refusal itself: this rejects with it. */
  async carryOut<Result = void>(command: wire.ClassCommand): Promise<Result> {
    const { result, message } = await this.ask({ kind: "command", id: newId(), command });
    if (message) throw new Error(message);
    return result as Result;
  }

  protected hello(): wire.ClassHello {
    return { kind: "hello", protocol: PROTOCOL, token: this.token };
  }

  protected receive(message: wire.FromClass): void {
    if (message.kind === "marks") this.marks.set(withChanges(this.marks.get(), message));
    if (message.kind !== "class") return;
    this.clockOffset = message.now - Date.now();
    this.view.set(message);
    if (!this.online.get()) this.welcomed();
  }
}
