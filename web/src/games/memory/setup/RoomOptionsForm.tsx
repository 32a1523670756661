import { msg, t } from "@lingui/core/macro";
import { UserX } from "lucide-react";
import type { Game, Strength } from "../../../engine/generated/memory.ts";
import type { RoomOptionsProps } from "../../../play/module.ts";
import { Select } from "../../../ui/controls/controls.tsx";
import { RemoveButton } from "../../../ui/controls/RemoveButton.tsx";
import { say, sayEach } from "../../../ui/language/language.ts";
import { STRENGTHS } from "./settings.ts";

const NAMES = {
  forgetful: msg`Forgetful computer`,
  attentive: msg`Attentive computer`,
  perfect: msg`Perfect computer`,
};
const REMOVALS = {
  forgetful: msg`Remove the forgetful computer`,
  attentive: msg`Remove the attentive computer`,
  perfect: msg`Remove the perfect computer`,
};

type Props = RoomOptionsProps<Game & { model: unknown }>;

export function RoomOptionsForm(props: Props) {
  return props.way === "turns" && <Computers {...props} />;
}

/** The computer players at a table. Everyone sees them, and the host adds and removes them. */
function Computers({ options, hosting, freePlaces, onChange }: Props) {
  // A room of data version 1 may hold any name. The host's next change drops these.
  const computers = options.computers.filter((strength) => Object.hasOwn(NAMES, strength));
  return (
    <>
      {hosting && freePlaces > 0 && (
        <Select
          label={t`Computer players`}
          options={{ "": t`Add a computer…`, ...sayEach(STRENGTHS) }}
          value=""
          onChange={(strength) => onChange({ computers: [...computers, strength as Strength] })}
        />
      )}
      {computers.length > 0 && (
        <ul className="rows" aria-label={t`Computers`}>
          {computers.map((strength, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: computers of one strength are alike
            <li key={at}>
              <p>{say(NAMES[strength])}</p>
              {hosting && (
                <RemoveButton
                  icon={UserX}
                  label={say(REMOVALS[strength])}
                  onClick={() => onChange({ computers: computers.toSpliced(at, 1) })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
