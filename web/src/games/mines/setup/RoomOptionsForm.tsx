import { t } from "@lingui/core/macro";
import type { Game } from "../../../engine/generated/mines.ts";
import type { RoomOptionsProps } from "../../../play/module.ts";
import { Choices } from "../../../ui/controls/controls.tsx";
import { numeral } from "../../../ui/language/words.ts";

const LIVES = [1, 3, 5, 10];
const PENALTY_SECONDS = [0, 5, 10, 30];

/** The lives that a team shares on one board, or what a mine costs in a race. */
export default function RoomOptionsForm(props: RoomOptionsProps<Game & { model: unknown }>) {
  const { way, options, hosting, onChange } = props;
  if (way === "race" && hosting)
    return (
      <Choices
        titled
        label={t`What a mine costs, from the next start`}
        choices={PENALTY_SECONDS.map((seconds) => ({
          value: 1000 * seconds,
          label: seconds ? t`+${seconds} s` : t`The game`,
        }))}
        chosen={options.penalty_ms ?? 0}
        onChoose={(penalty_ms) => onChange({ penalty_ms })}
      />
    );
  if (way !== "together" || !hosting) return null;
  return (
    <Choices
      titled
      label={t`Shared lives, from the next start`}
      choices={LIVES.map((value) => ({
        value,
        label: value === 1 ? t`A mine ends it` : numeral(value),
      }))}
      chosen={options.lives}
      onChoose={(lives) => onChange({ lives })}
    />
  );
}
