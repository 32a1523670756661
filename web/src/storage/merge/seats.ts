// A seat's token, which is null once the seat has been handed over.
import { digest } from "../../lib/ids.ts";
import { localChanges } from "../../lib/preference.ts";
import type { Device } from "../device.ts";
import { SEAT, SEAT_TURN, turnIn } from "../seats.ts";
import { greater, type Kind, type Parts, type Rules } from "./items.ts";
import { entriesUnder, writeLocal } from "./settings.ts";

type Seat = { token: string | null; turn: number; at: number };

const SEAT_RULES: Rules = {
  isSound({ seat }) {
    const { token, turn, at } = seat as Seat;
    return (token === null || typeof token === "string") && [turn, at].every(Number.isFinite);
  },
  // Of two that were taken without knowing of each other, the older is the one with work in it.
  join(ours, theirs) {
    const [first, second = first] = [ours.seat, theirs.seat].filter(Boolean) as Seat[];
    return first && second ? { seat: greater(first, second, ({ turn, at }) => [turn, -at]) } : {};
  },
};

export function seatKind(device: Device): Kind {
  function read(id: string): Parts {
    const [token, stamp] = [SEAT, SEAT_TURN].map((prefix) => device.local().getItem(prefix + id));
    const [turn, at] = turnIn(stamp);
    return token || stamp ? { seat: { token, turn, at } } : {};
  }
  return {
    ...SEAT_RULES,
    async marks() {
      const all = [SEAT, SEAT_TURN].flatMap((prefix) => entriesUnder(device, prefix));
      return new Map(all.map(([id]) => [id, digest(JSON.stringify(read(id)))]));
    },
    hasWork: async () => entriesUnder(device, SEAT).length > 0,
    read: async (id) => read(id),
    async write(id, parts) {
      const { token, turn, at } = SEAT_RULES.join(read(id), parts, id).seat as Seat;
      writeLocal(device, SEAT + id, token);
      writeLocal(device, SEAT_TURN + id, `${turn} ${at}`);
    },
    watch: (onChange) =>
      localChanges.subscribe((key) => key.startsWith(SEAT) && onChange(key.slice(SEAT.length))),
  };
}
