// A link to a board may carry a friend's time on it: replay?beat=12340#<the board>.
import { t } from "@lingui/core/macro";
import type { Save } from "../storage/games/save.ts";
import { inSeconds } from "../ui/language/words.ts";

export type Challenge = NonNullable<Save["timeToBeat"]>;

/** The part of the link that comes before the board. */
export const challengePrefix = ({ ms, assisted }: Challenge) =>
  `replay?beat=${ms}${assisted ? "&assisted=1" : ""}#`;

export function readChallenge(search: string): Challenge | undefined {
  const query = new URLSearchParams(search);
  const ms = query.get("beat") ?? "";
  return /^\d{1,12}$/.test(ms) ? { ms: Number(ms), assisted: query.has("assisted") } : undefined;
}

export function timeToBeatText(challenge?: Challenge): string {
  if (!challenge) return "";
  const time = inSeconds(challenge.ms);
  return challenge.assisted
    ? t`The time to beat is ${time}, set with help.`
    : t`The time to beat is ${time}.`;
}
