import { t } from "@lingui/core/macro";
import { Printer } from "lucide-react";
import { type CSSProperties, useMemo } from "react";
import { Link } from "wouter";
import { asDealt } from "../../deck/asDealt.ts";
import { FaceView } from "../../deck/faces/FaceView.tsx";
import { fontSizeOf, layOutSheet, textBox } from "../../deck/faces/layout.ts";
import { useMeasure } from "../../deck/faces/useMeasure.ts";
import { type StoredDeck, wholePairs } from "../../storage/decks/decks.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { usePages } from "../../ui/controls/paging.tsx";

/** This fills twenty sheets or more. Drawing many more cards at once would hang the page. */
const PAIRS_AT_ONCE = 200;

/** Cards to cut out: up to twenty to a page of A4 or Letter, each followed by its partner. */
export function PrintSheet({ deck }: { deck: StoredDeck }) {
  const pairs = wholePairs(deck);
  const measure = useMeasure();
  // The whole deck decides, so that cards from different batches are alike.
  const layout = useMemo(() => {
    const worded = wholePairs(deck)
      .flatMap((pair) => asDealt(deck, pair))
      .filter(({ picture }) => !picture);
    return layOutSheet(worded.map(({ text }) => measure(text)));
  }, [deck, measure]);
  const style = {
    "--card-width": `${layout.width}px`,
    "--card-height": `${layout.height}px`,
    "--text-width": `${textBox(layout).width}px`,
  } as CSSProperties;
  const { first, menu } = usePages(t`Pairs`, pairs.length, PAIRS_AT_ONCE);
  const cards = pairs.slice(first, first + PAIRS_AT_ONCE).flatMap((pair, row) =>
    asDealt(deck, pair).map((face, side) => ({
      key: `${first + row} ${side}`,
      face: { ...face, heard: false },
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
      <ul className="print-sheet" style={style} aria-label={t`Cards`}>
        {cards.map(({ key, face }) => (
          <li key={key} style={{ fontSize: fontSizeOf(measure(face.text), layout) }}>
            <FaceView face={face} described />
          </li>
        ))}
      </ul>
    </>
  );
}
