import { plural, t } from "@lingui/core/macro";
import { useMemo } from "react";
import { useStore } from "../../../lib/store.ts";
import { wholeRows } from "../../../storage/decks/deckFormat.ts";
import { decks, type StoredDeck } from "../../../storage/decks/decks.ts";
import { studyOf } from "../../../storage/decks/study.ts";
import { useCollection } from "../../../storage/useCollection.ts";
import type { Round } from "./study.ts";

/** How much of a deck that is larger than the table has been learnt. */
export function RoundProgress({ round }: { round: Round }) {
  const deck = useCollection(decks)?.find(({ id }) => id === round.deck);
  return deck && <DeckProgress deck={deck} />;
}

function DeckProgress({ deck }: { deck: StoredDeck }) {
  const study = useStore(studyOf(deck.origin));
  const ids = useMemo(() => new Set(wholeRows(deck).map(({ id }) => id)), [deck]);
  const done = study.learnt.filter((id) => ids.has(id)).length;
  const again = study.again.filter((id) => ids.has(id)).length;
  const total = ids.size;
  const progress = again
    ? t`${done} of ${plural(total, { one: "# pair", other: "# pairs" })} learnt, ${again} coming back`
    : t`${done} of ${plural(total, { one: "# pair", other: "# pairs" })} learnt`;
  return (
    <div className="round-progress">
      <progress aria-label={t`Pairs learnt`} value={done} max={total} />
      {done < total ? progress : t`The whole deck is learnt!`}
    </div>
  );
}
