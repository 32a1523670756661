import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { Summary } from "../../engine/generated/core.ts";
import { useStore } from "../../lib/store.ts";
import { winsLike } from "../../play/bests.ts";
import type { Save } from "../../storage/games/save.ts";
import { countOldFlags, triedForFlags } from "../../storage/upgrades/flags.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { say } from "../../ui/language/language.ts";
import { inSeconds } from "../../ui/language/words.ts";
import { onDemand } from "../../ui/page/onDemand.tsx";
import { bestsAmong } from "./review/bests.ts";
import type { Solo } from "./setup/starting.ts";

const ReviewDialog = onDemand(() => import("./review/ReviewDialog.tsx"));

function challengeText({ won, time_ms }: Summary, { ms }: NonNullable<Save["timeToBeat"]>) {
  const [time, gap] = [inSeconds(ms), inSeconds(Math.abs(time_ms - ms))];
  if (!won) return t`Your friend’s ${time} stands.`;
  if (time_ms === ms) return t`You tied with your friend’s ${time}.`;
  return time_ms < ms
    ? t`You beat your friend’s ${time} by ${gap}.`
    : t`You were ${gap} slower than your friend’s ${time}.`;
}

/** What follows a result: a new best, how a challenge went, and the way to the game's figures. */
export function Figures({ solo }: { solo: Solo }) {
  const save = useStore(solo.save);
  const all = useCollection(solo.store);
  const [reviewing, setReviewing] = useState(false);
  const wins = save && all ? winsLike(save, all) : [];
  useEffect(() => void countOldFlags(wins, solo.store));
  const tried = useStore(triedForFlags);
  const summary = save?.summary;
  if (!all || !save || !summary) return null;
  const bests = bestsAmong(wins, tried);
  const badge = bests.find(({ game }) => game.id === save.id)?.badge;
  return (
    <>
      {" "}
      {save.timeToBeat ? (
        <small>{challengeText(summary, save.timeToBeat)}</small>
      ) : (
        badge && <span className="badge">{say(badge)}</span>
      )}
      {(save.timeToBeat || badge) && " "}
      <button
        type="button"
        className="review-opener"
        aria-live="off"
        onClick={() => setReviewing(true)}
      >
        {t({ message: "Review", context: "a finished game" })}
      </button>
      {reviewing &&
        // Outside the result's live region, which would read the whole dialog out.
        createPortal(
          <ReviewDialog
            game={{ ...save, summary }}
            bests={bests}
            onClose={() => setReviewing(false)}
          />,
          document.querySelector("main") ?? document.body,
        )}
    </>
  );
}
