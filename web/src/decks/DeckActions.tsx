import "../deck/progress/progress.css";
import { t } from "@lingui/core/macro";
import { CalendarCheck } from "lucide-react";
import { Link } from "wouter";
import { sittingAddress } from "../deck/progress/sitting.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import type { StoredDeck } from "../storage/decks/decks.ts";
import { ClassActions } from "./teaching/ClassActions.tsx";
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

/** All the ways to use a deck: alone, with the one that teaches most first, and with a class. */
export function DeckWays({
  deck,
  reviseFirst = true,
}: {
  deck: StoredDeck;
  reviseFirst?: boolean;
}) {
  const ways = useDeckGames().flatMap((game) => game.ways(deck));
  return (
    <div className="deck-uses">
      <fieldset>
        <legend>{t`On your own`}</legend>
        <div className="deck-tiles">
          <ReviseLink deck={deck} primary={reviseFirst} />
          {ways.toReversed().map(({ href, Icon, text }) => (
            <Link key={href} className="button" href={href}>
              <Icon /> {text}
            </Link>
          ))}
        </div>
      </fieldset>
      {HAS_ROOMS && <ClassActions deck={deck} />}
    </div>
  );
}
