import { plural } from "@lingui/core/macro";
import { range } from "../lib/numbers.ts";
import { numeral } from "../ui/language/words.ts";
import { TO_FINISH } from "./progress.ts";

const PLACES = range(0, TO_FINISH);

/** A tile for each right answer that a tutorial asks for, and the count once it is past them. */
export function Pips({ solved }: { solved: number }) {
  const label =
    solved < TO_FINISH
      ? plural(solved, { other: "# of 5 right" })
      : plural(solved, { other: "Finished, with # right" });
  return (
    <span className="pips" role="img" aria-label={label} title={label}>
      {PLACES.map((place) => (
        <i key={place} data-done={place < solved} />
      ))}
      {solved > TO_FINISH && numeral(solved)}
    </span>
  );
}
