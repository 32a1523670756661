import { plural, t } from "@lingui/core/macro";
import { faceText } from "../../deck/faces/cardNames.ts";
import {
  type Card,
  type Patch,
  PENALTY_MS,
  type Standing,
  type Tally,
  type View,
} from "../../engine/generated/memory.ts";
import type { Players } from "../../play/module.ts";
import { listOf } from "../../ui/language/words.ts";
import { showsEveryFace } from "./model.ts";

/** In a room, people have names, and only one of them is "You". */
export type Seating = Pick<Players, "seat" | "names">;

export function cardName({ place, state, face }: Card): string {
  const number = place + 1;
  const name = face ? faceText(face) : t`face down`;
  if (state === "matched") return t`Card ${number}, matched, ${name}`;
  return state === "spare" ? t`Card ${number}, left over, ${name}` : t`Card ${number}, ${name}`;
}

/** Whether a player is called "You": the listener's seat in a room, or else the only person. */
function isYou(tallies: Tally[], turn: number, seating?: Seating): boolean {
  const player = tallies[turn]?.player;
  if (player?.kind === "computer") return false;
  if (seating) return player?.seat === seating.seat;
  return tallies.filter((tally) => tally.player.kind === "person").length <= 1;
}

/** "You", a name in a room, "Computer", or one of several such as "Player 2". */
export function playerName(tallies: Tally[], turn: number, seating?: Seating): string {
  if (isYou(tallies, turn, seating)) return t`You`;
  const player = tallies[turn]?.player;
  if (seating && player?.kind === "person") return seating.names[player.seat] ?? t`Someone`;
  const alike = tallies.filter((tally) => tally.player.kind === player?.kind);
  const number = alike.indexOf(tallies[turn] as Tally) + 1;
  if (player?.kind !== "computer") return t`Player ${number}`;
  return alike.length > 1 ? t`Computer ${number}` : t`Computer`;
}

export function turnText({ tallies, turn }: Standing, seating?: Seating): string {
  const name = playerName(tallies, turn, seating);
  return isYou(tallies, turn, seating) ? t`Your turn.` : t`${name}’s turn.`;
}

/** Who won, as a heading with no full stop. */
export function verdict({ tallies, winners }: Standing, seating?: Seating): string {
  const names = listOf(winners.map((turn) => playerName(tallies, turn, seating)));
  const isOurs = ({ player }: Tally) =>
    player.kind === "person" && (!seating || player.seat === seating.seat);
  const lost = tallies.some(isOurs) && !winners.some((turn) => isOurs(tallies[turn] as Tally));
  if (lost) return t`You lost to ${names}`;
  if (winners.length > 1) {
    const others = winners.filter((turn) => !isYou(tallies, turn, seating));
    if (others.length === winners.length) return t`A tie between ${names}`;
    return t`You tied with ${{ names: listOf(others.map((turn) => playerName(tallies, turn, seating))) }}`;
  }
  if (!tallies.some(isOurs)) return t`${{ name: names }} won`;
  return winners.every((turn) => isYou(tallies, turn, seating))
    ? t`You won`
    : t`You won, ${{ name: names }}`;
}

/** What a screen reader hears after a flip. */
export function spokenResult(patch: Patch, view: View, seating?: Seating): string | null {
  const { event, by, flipped, standing } = patch;
  const card = view.cards[flipped.at(-1) ?? -1];
  if (event === "deselect") return t`Nothing is selected.`;
  if (!card?.face) return event === "hide" && !showsEveryFace(view) ? t`Turned back.` : null;
  const number = card.place + 1;
  const name = faceText(card.face);
  const player = playerName(standing.tallies, by, seating);
  const alone = standing.tallies.length === 1;
  const sentences = [alone ? t`Card ${number}, ${name}.` : t`${player}: Card ${number}, ${name}.`];
  if (event === "miss") sentences.push(t`No match.`);
  if (event === "miss" && standing.penalty_ms > 0 && view.options.timed)
    sentences.push(
      plural({ seconds: PENALTY_MS / 1000 }, { one: "# second added.", other: "# seconds added." }),
    );
  if (event === "miss" && !alone) sentences.push(turnText(standing, seating));
  if (event === "match") {
    const left = view.cards.filter(({ state }) => state === "down").length / 2;
    sentences.push(t`A match! ${plural(left, { one: "# pair", other: "# pairs" })} left.`);
  }
  return sentences.join(" ");
}
