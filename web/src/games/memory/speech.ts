import type { Card, Patch, Standing, Tally, View } from "../../engine/generated/memory.ts";
import { counted } from "../../shell/words.ts";

export function cardName({ place, state, face }: Card): string {
  const gone = { matched: "matched, ", spare: "left over, ", up: "", down: "" }[state];
  return `Card ${place + 1}, ${gone}${face?.text ?? "face down"}`;
}

/** "You" for the only person, else "Player 2"; likewise for computers. */
export function playerName(tallies: Tally[], turn: number): string {
  const kind = tallies[turn]?.player.kind;
  const alike = tallies.filter(({ player }) => player.kind === kind);
  const number = alike.indexOf(tallies[turn] as Tally) + 1;
  if (kind === "computer") return alike.length > 1 ? `Computer ${number}` : "Computer";
  return alike.length > 1 ? `Player ${number}` : "You";
}

export function turnText({ tallies, turn }: Standing): string {
  const name = playerName(tallies, turn);
  return name === "You" ? "Your turn." : `${name}’s turn.`;
}

export function verdict({ tallies, winners }: Standing): string {
  const names = winners.map((turn) => playerName(tallies, turn));
  const people = winners.filter((turn) => tallies[turn]?.player.kind === "person");
  if (people.length === 0) return "You lost";
  if (names.length > 1) return `You won a tie: ${new Intl.ListFormat("en").format(names)}`;
  return names[0] === "You" ? "You won" : `You won, ${names[0]}`;
}

/** What a screen reader hears after a flip. */
export function spokenResult({ event, by, flipped, standing }: Patch, view: View): string | null {
  const card = view.cards[flipped.at(-1) ?? -1];
  if (!card) return event === "hide" ? "Turned back." : null;
  const company = standing.tallies.length > 1;
  const who = company ? `${playerName(standing.tallies, by)}: ` : "";
  const shown = `${who}Card ${card.place + 1}, ${card.face?.text}.`;
  if (event === "miss") return `${shown} No match.${company ? ` ${turnText(standing)}` : ""}`;
  if (event !== "match") return shown;
  const left = view.cards.filter(({ state }) => state === "down").length / 2;
  return `${shown} A match! ${counted(left, "pair")} left.`;
}
