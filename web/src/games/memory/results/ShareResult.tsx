import { plural, t } from "@lingui/core/macro";
import { Share2 } from "lucide-react";
import { useEffect, useState } from "react";
import type { Setup, View } from "../../../engine/generated/memory.ts";
import { callTool } from "../../../engine/tools.ts";
import { PUBLIC_URL } from "../../../lib/address.ts";
import { finalTime } from "../../../play/clock.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { clockTime, inSeconds, listOf } from "../../../ui/language/words.ts";
import { Share } from "../../../ui/sharing/Share.tsx";
import type { Solo } from "../setup/starting.ts";
import { playerName } from "../wording.ts";

function resultText({ standing, found, match, options }: View): string {
  const { moves, score, tallies } = standing;
  const pairs = found.length;
  if (tallies.length > 1) {
    const results = listOf(
      tallies.map(
        ({ pairs }, turn) =>
          t`${{ name: playerName(tallies, turn) }} found ${plural(pairs, { one: "# pair", other: "# pairs" })}`,
      ),
    );
    return match ? t`Match on tilenook: ${results}.` : t`Memory on tilenook: ${results}.`;
  }
  const time = (match ? inSeconds : clockTime)(finalTime(standing));
  if (match)
    return options.timed
      ? t`Match on tilenook: ${plural(pairs, { one: "# pair", other: "# pairs" })} in ${time}.`
      : t`Match on tilenook: ${plural(pairs, { one: "# pair", other: "# pairs" })} in ${plural(moves, { one: "# move", other: "# moves" })}.`;
  return options.timed
    ? t`Memory on tilenook: ${plural(pairs, { one: "# pair", other: "# pairs" })} in ${plural(moves, { one: "# move", other: "# moves" })} and ${time}, for a score of ${score}.`
    : t`Memory on tilenook: ${plural(pairs, { one: "# pair", other: "# pairs" })} in ${plural(moves, { one: "# move", other: "# moves" })}, for a score of ${score}.`;
}

/** A link that works on any device. A deck's table travels inside it, or there is none. */
async function linkTo(solo: Solo): Promise<string | null> {
  const daily = solo.save.get()?.daily;
  if (daily) return `${PUBLIC_URL}memory?daily=${daily}`;
  const board = await solo.board();
  const { deck_id: _, ...setup } = board.setup as Setup;
  const { deck, pairs, theme, match } = setup;
  if (!deck) return `${PUBLIC_URL}memory?pairs=${pairs}&theme=${theme}${match ? "&match=1" : ""}`;
  const fragment = await callTool("to-fragment", { ...board, setup });
  return fragment && `${PUBLIC_URL}replay#${fragment}`;
}

export function ShareResult({ solo, view }: { solo: Solo; view: View }) {
  const [link, setLink] = useState<string | null>();
  // Made beforehand, since a browser shares only at once after a click.
  useEffect(() => void linkTo(solo).then(setLink, () => setLink(null)), [solo]);
  if (link !== undefined) return <Share text={`${resultText(view)} ${link ?? PUBLIC_URL}`} />;
  return (
    <Button disabled>
      <Share2 /> {t`Share`}
    </Button>
  );
}
