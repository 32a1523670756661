import { msg, t } from "@lingui/core/macro";
import { UserX } from "lucide-react";
import type { Game, Strength } from "../../engine/generated/memory.ts";
import type { RoomOptionsProps } from "../../play/module.ts";
import { Select } from "../../ui/controls.tsx";
import { say, sayEach } from "../../ui/language.ts";
import { RemoveButton } from "../../ui/RemoveButton.tsx";

const STRENGTHS = { forgetful: msg`Forgetful`, attentive: msg`Attentive`, perfect: msg`Perfect` };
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

/** The computer players at a table. Everyone sees them, and the host adds and removes them. */
export function RoomOptionsForm(props: RoomOptionsProps<Game & { model: unknown }>) {
  const { way, options, hosting, onChange } = props;
  if (way !== "turns") return null;
  // The first release stored any name that a client sent. The host's next change drops these.
  const computers = options.computers.filter((strength) => Object.hasOwn(NAMES, strength));
  return (
    <>
      {hosting && (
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
