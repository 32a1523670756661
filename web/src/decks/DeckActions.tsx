import "../deck/progress/progress.css";
import { t } from "@lingui/core/macro";
import { CalendarCheck } from "lucide-react";
import { Link } from "wouter";
import { sittingAddress } from "../deck/progress/sitting.ts";
import type { StoredDeck } from "../storage/decks/decks.ts";
import { useDeckGames } from "./useDeckGames.ts";

type Props = {
  deck: StoredDeck;
  /** Among other decks, each link's accessible name says which it is for. */
  named?: boolean;
};

export function ReviseLink({ deck: { id, name }, named, primary }: Props & { primary: boolean }) {
  return (
    <Link
      className={primary ? "button primary" : "button"}
      href={sittingAddress(id, "due")}
      aria-label={named ? t`Revise ${name}` : undefined}
    >
      <CalendarCheck /> {t`Revise`}
    </Link>
  );
}

/** The games of a deck, as links for a cluster. The one that teaches most comes first. */
export function GameLinks({ deck }: { deck: StoredDeck }) {
  const ways = useDeckGames().flatMap((game) => game.ways(deck));
  return ways.toReversed().map(({ href, Icon, text }) => (
    <Link key={href} className="button" href={href}>
      <Icon /> {text}
    </Link>
  ));
}
