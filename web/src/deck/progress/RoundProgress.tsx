import "./rounds.css";
import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Store } from "../../lib/store.ts";
import { decks, deckWithId, wholePairs } from "../../storage/decks/decks.ts";
import type { Save } from "../../storage/games/save.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { playedPairs, type Round } from "./rounds.ts";

/** How far the rounds have gone through a deck. What is known of it is for the reviews to say. */
export function RoundProgress({ round, save }: { round: Round; save: Store<Save | null> }) {
  const deck = deckWithId(useCollection(decks), round.deck);
  const [{ dealt, again, rows }, setCounts] = useState({ dealt: 0, again: 0, rows: round.total });
  useEffect(() => {
    if (!deck) return;
    const count = async () => {
      const played = [...(await playedPairs(deck)).values()];
      const rows = wholePairs(deck).length;
      setCounts({ dealt: played.length, again: played.filter(Boolean).length, rows });
    };
    void count();
    return save.subscribe(count);
  }, [deck, save]);
  if (!deck) return null;
  return (
    <div className="round-progress">
      <progress aria-label={t`Pairs played`} value={dealt} max={rows} />
      {again > 0
        ? t`${dealt} of ${plural(rows, { one: "# pair", other: "# pairs" })} played, ${again} coming back`
        : t`${dealt} of ${plural(rows, { one: "# pair", other: "# pairs" })} played`}
    </div>
  );
}
