import { plural, t } from "@lingui/core/macro";
import { deckNameIn } from "../../../deck/deckName.ts";
import type { Strength, Theme } from "../../../engine/generated/memory.ts";
import type { Save } from "../../../storage/games/save.ts";
import { say } from "../../../ui/language/language.ts";
import { listOf } from "../../../ui/language/words.ts";
import { isTheme, THEME_NAMES } from "./settings.ts";

const PLAYERS = "players:";

function playersName(kinds: string[]): string {
  const people = kinds.filter((kind) => kind === "person").length;
  const computers: Record<Strength, string> = {
    forgetful: t`a forgetful computer`,
    attentive: t`an attentive computer`,
    perfect: t`a perfect computer`,
  };
  return listOf([
    plural(people, { one: "# player", other: "# players" }),
    ...kinds.flatMap((kind) => computers[kind as Strength] ?? []),
  ]);
}

/** The name of a level whose key is, say, "animals+6" or "deck:ab12+8+players:perfect,person". */
export function levelName(save: Pick<Save, "level" | "extra" | "room">): string {
  const [subject = "", count, ...variants] = save.level.split("+");
  const name = isTheme(subject) ? say(THEME_NAMES[subject as Theme]) : deckNameIn(save);
  let level = t`${name}, ${plural({ pairs: Number(count) }, { one: "# pair", other: "# pairs" })}`;
  const kinds = variants.find((variant) => variant.startsWith(PLAYERS))?.slice(PLAYERS.length);
  if (kinds) level = t`${level}, ${{ players: playersName(kinds.split(",")) }}`;
  if (variants.includes("match")) level = t`${level}, Match`;
  if (variants.includes("face-up")) level = t`${level}, face up`;
  return variants.includes("sided") ? t`${level}, with sides shown` : level;
}
