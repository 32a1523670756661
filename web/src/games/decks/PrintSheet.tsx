import { Printer } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { range } from "../../numbers.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks.ts";
import { Select } from "../../ui/controls.tsx";
import { FaceView } from "../memory/FaceView.tsx";

/** Twenty pages. Fitting the text of more at once would hang the page. */
const PAIRS_AT_ONCE = 200;

/** Cards to cut out: twenty to a page of A4 or Letter, each beside its partner. */
export function PrintSheet({ deck }: { deck: StoredDeck }) {
  const [first, setFirst] = useState(0);
  const pairs = wholePairs(deck);
  const starts = range(0, Math.ceil(pairs.length / PAIRS_AT_ONCE)).map((at) => at * PAIRS_AT_ONCE);
  const cards = pairs.slice(first, first + PAIRS_AT_ONCE).flatMap((pair, row) =>
    pair.map((face, side) => ({
      key: `${first + row} ${side}`,
      face: { ...face, lang: deck.languages[side] || undefined },
    })),
  );
  return (
    <>
      <div className="cluster unprinted">
        <button type="button" className="button primary" onClick={() => print()}>
          <Printer /> Print
        </button>
        <Link className="button" href="/decks">
          All decks
        </Link>
        {starts.length > 1 && (
          <Select
            label="Pairs"
            options={Object.fromEntries(starts.map((at) => [at, `From ${at + 1}`]))}
            value={`${first}`}
            onChange={(at) => setFirst(+at)}
          />
        )}
      </div>
      <ul className="print-sheet" aria-label="Cards">
        {cards.map(({ key, face }) => (
          <li key={key}>
            <FaceView face={face} described />
          </li>
        ))}
      </ul>
    </>
  );
}
