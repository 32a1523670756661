import { t } from "@lingui/core/macro";
import { Printer } from "lucide-react";
import { Link } from "wouter";
import { FaceView } from "../games/memory/FaceView.tsx";
import { type StoredDeck, wholePairs } from "../storage/decks.ts";
import { Button } from "../ui/controls.tsx";
import { usePages } from "../ui/paging.tsx";

/** This fills twenty sheets. Fitting the text of more cards at once would hang the page. */
const PAIRS_AT_ONCE = 200;

/** Cards to cut out: twenty to a page of A4 or Letter, each beside its partner. */
export function PrintSheet({ deck }: { deck: StoredDeck }) {
  const pairs = wholePairs(deck);
  const { first, menu } = usePages(t`Pairs`, pairs.length, PAIRS_AT_ONCE);
  const cards = pairs.slice(first, first + PAIRS_AT_ONCE).flatMap((pair, row) =>
    pair.map((face, side) => ({
      key: `${first + row} ${side}`,
      face: { ...face, lang: deck.languages[side] || undefined },
    })),
  );
  return (
    <>
      <div className="cluster unprinted">
        <Button primary onClick={() => print()}>
          <Printer /> {t`Print`}
        </Button>
        <Link className="button" href="/decks">
          {t`All decks`}
        </Link>
        {menu}
      </div>
      <ul className="print-sheet" aria-label={t`Cards`}>
        {cards.map(({ key, face }) => (
          <li key={key}>
            <FaceView face={face} described />
          </li>
        ))}
      </ul>
    </>
  );
}
