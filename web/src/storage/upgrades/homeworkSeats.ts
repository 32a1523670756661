// Before classes, homework kept a seat's unanswered moves in the collection of the device's owner.
import { prefixOf, type SignIn } from "../../lib/whose.ts";
import { inputKey, type Seat } from "../seats.ts";

/** Hands them to the pupil whose seat it is. Such homework's class has the code of its room. */
export function carryUnanswered(seat: Seat, signIn: SignIn): void {
  try {
    const old = inputKey(seat);
    const moves = localStorage.getItem(old);
    if (moves === null) return;
    localStorage.setItem(prefixOf(signIn.id) + inputKey(seat, signIn), moves);
    localStorage.removeItem(old);
  } catch {
    // Storage is blocked or full, and the pupil makes those moves again.
  }
}
