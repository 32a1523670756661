import "../deck/progress/progress.css";
import { t } from "@lingui/core/macro";
import { CalendarCheck } from "lucide-react";
import { Link } from "wouter";
import type { StoredDeck } from "../storage/decks/decks.ts";
import { useDeckGames } from "./useDeckGames.ts";

type DeckActionsProps = {
  deck: StoredDeck;
  /** Puts Revise forward, in place of Play. */
  anyDue?: boolean;
  /** Among other decks, each link's accessible name says which it is for. */
  named?: boolean;
};

/** The ways to play a deck, as links for a cluster. */
export function DeckActions({ deck, anyDue = false, named }: DeckActionsProps) {
  const { id, name } = deck;
  const ways = [
    ...useDeckGames().flatMap((game) => game.ways(deck)),
    { href: `/decks?revise=${id}`, Icon: CalendarCheck, text: t`Revise`, label: t`Revise ${name}` },
  ];
  return ways.map(({ href, Icon, text, label }, at) => (
    <Link
      key={href}
      className={at === (anyDue ? ways.length - 1 : 0) ? "button primary" : "button"}
      href={href}
      aria-label={named ? label : undefined}
    >
      <Icon /> {text}
    </Link>
  ));
}
