import "../progress/progress.css";
import { t } from "@lingui/core/macro";
import { CalendarCheck, Play, Zap } from "lucide-react";
import { Link } from "wouter";
import type { StoredDeck } from "../../storage/decks/decks.ts";

type DeckActionsProps = {
  deck: StoredDeck;
  /** Puts Revise forward, in place of Play. */
  anyDue?: boolean;
  /** Among other decks, each link's accessible name says which it is for. */
  named?: boolean;
};

/** The ways to play a deck, as links for a cluster. */
export function DeckActions({ deck: { id, name }, anyDue = false, named }: DeckActionsProps) {
  const match = t({ message: "Match", context: "way to play" });
  const ways = [
    {
      href: `/memory?deck=${id}`,
      Icon: Play,
      text: t`Play`,
      label: t`Play ${name}`,
      first: !anyDue,
    },
    { href: `/memory?deck=${id}&match=1`, Icon: Zap, text: match, label: t`Match ${name}` },
    {
      href: `/decks?revise=${id}`,
      Icon: CalendarCheck,
      text: t`Revise`,
      label: t`Revise ${name}`,
      first: anyDue,
    },
  ];
  return ways.map(({ href, Icon, text, label, first }) => (
    <Link
      key={href}
      className={first ? "button primary" : "button"}
      href={href}
      aria-label={named ? label : undefined}
    >
      <Icon /> {text}
    </Link>
  ));
}
