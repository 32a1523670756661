import { asDealt } from "../deck/asDealt.ts";
import { PairList } from "../deck/faces/PairList.tsx";
import type { Deck, Pair } from "../engine/generated/deck.ts";
import { useShowMore } from "../ui/controls/paging.tsx";

type Props = { deck: Deck; pairs: Pair[]; atOnce?: number };

/** The first of some pairs as their deck deals them, and a button for more. */
export function SomePairs({ deck, pairs, atOnce = 12 }: Props) {
  const [shown, more] = useShowMore(pairs, atOnce);
  return (
    <>
      <PairList pairs={shown.map((pair) => asDealt(deck, pair))} />
      {more}
    </>
  );
}
