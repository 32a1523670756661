import type { Card, Patch, Standing, Tally, View } from "../../engine/generated/memory.ts";
import type { Players } from "../../play/module.ts";
import { counted } from "../../ui/words.ts";

/** In a room, people have names, and only one of them is "You". */
export type Seating = Pick<Players, "seat" | "names">;

export function cardName({ place, state, face }: Card): string {
  const gone = { matched: "matched, ", spare: "left over, ", up: "", down: "" }[state];
  return `Card ${place + 1}, ${gone}${face?.text ?? "face down"}`;
}

/** "You" for the only person, else "Player 2"; likewise for computers. */
export function playerName(tallies: Tally[], turn: number, seating?: Seating): string {
  const player = tallies[turn]?.player;
  if (seating && player?.kind === "person") {
    return player.seat === seating.seat ? "You" : (seating.names[player.seat] ?? "Someone");
  }
  const alike = tallies.filter((tally) => tally.player.kind === player?.kind);
  const number = alike.indexOf(tallies[turn] as Tally) + 1;
  if (player?.kind === "computer") return alike.length > 1 ? `Computer ${number}` : "Computer";
  return alike.length > 1 ? `Player ${number}` : "You";
}

export function turnText({ tallies, turn }: Standing, seating?: Seating): string {
  const name = playerName(tallies, turn, seating);
  return name === "You" ? "Your turn." : `${name}’s turn.`;
}

export function verdict({ tallies, winners }: Standing, seating?: Seating): string {
  const names = winners.map((turn) => playerName(tallies, turn, seating));
  const listed = new Intl.ListFormat("en").format(names);
  const isOurs = ({ player }: Tally) =>
    player.kind === "person" && (!seating || player.seat === seating.seat);
  if (!tallies.some(isOurs)) return `${listed} won`;
  if (!winners.some((turn) => isOurs(tallies[turn] as Tally))) return `You lost to ${listed}`;
  if (names.length > 1) return `You won a tie: ${listed}`;
  return listed === "You" ? "You won" : `You won, ${listed}`;
}

/** What a screen reader hears after a flip. */
export function spokenResult(patch: Patch, view: View, seating?: Seating): string | null {
  const { event, by, flipped, standing } = patch;
  const card = view.cards[flipped.at(-1) ?? -1];
  if (!card) return event === "hide" ? "Turned back." : null;
  const players = standing.tallies.length > 1;
  const who = players ? `${playerName(standing.tallies, by, seating)}: ` : "";
  const shown = `${who}Card ${card.place + 1}, ${card.face?.text}.`;
  if (event === "miss")
    return `${shown} No match.${players ? ` ${turnText(standing, seating)}` : ""}`;
  if (event !== "match") return shown;
  const left = view.cards.filter(({ state }) => state === "down").length / 2;
  return `${shown} A match! ${counted(left, "pair")} left.`;
}
