import { t } from "@lingui/core/macro";
import { Pencil, UserX } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { LONGEST_NAME, type Member, type Named } from "../../engine/generated/rooms.ts";
import { seatColour } from "../../play/module.ts";
import { ownName } from "../../storage/seats.ts";
import { keyName } from "../../ui/access/shortcuts.ts";
import { Field, IconButton } from "../../ui/controls/controls.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { i18n } from "../../ui/language/i18n.ts";
import type { Connection } from "../connection/connection.ts";
import { MAKER_SEAT, type RoomContext, type RoomWith } from "../context.ts";

type NameFieldProps = {
  label: string;
  name: string;
  autoFocus?: boolean;
  onName(name: string): void;
};

/** What is typed counts on Enter, on leaving the field, and if the field goes away meanwhile. */
function NameField({ label, name, autoFocus, onName }: NameFieldProps) {
  const typed = useRef<string | null>(null);
  function commit(): void {
    if (typed.current !== null) onName(typed.current);
    typed.current = null;
  }
  const commitLast = useEffectEvent(commit);
  useEffect(() => () => commitLast(), []);
  return (
    <Field
      key={name}
      label={label}
      dir="auto"
      autoFocus={autoFocus}
      maxLength={LONGEST_NAME}
      defaultValue={name}
      onChange={({ target }) => {
        typed.current = target.value;
      }}
      onBlur={commit}
      onKeyDown={({ nativeEvent }) => keyName(nativeEvent) === "Enter" && commit()}
    />
  );
}

export function OwnName({ connection, me }: { connection: Connection; me?: Named }) {
  const [name] = useState(me?.name_words ? "" : (me?.name ?? ""));
  function rename(name: string): void {
    ownName.set(name);
    void connection.command({ kind: "rename", name });
  }
  return <NameField label={t`Your name`} name={name} onName={rename} />;
}

type PeopleProps = RoomContext & { listed: Member[]; saysWhoIsAway?: boolean };

/** Such as "you, host". */
function traitsOf(member: Member, { room, seat, saysWhoIsAway = true }: PeopleProps): string {
  const traits = [
    member.seat === seat && t`you`,
    member.seat === room.host && t`host`,
    member.watching && t`watching`,
    !member.present && saysWhoIsAway && t`away`,
  ].filter((trait) => trait !== false);
  return new Intl.ListFormat(i18n.locale, { type: "unit" }).format(traits);
}

export const pupilsOf = ({ room }: RoomWith<"members">) =>
  room.members.filter(({ seat }) => seat !== room.host);

/** The host can rename and remove them. */
export function People(context: PeopleProps) {
  const { connection, room, seat, listed } = context;
  const [renaming, setRenaming] = useState<number | null>(null);

  function rename(member: Member, name: string): void {
    void connection.command({ kind: "rename", seat: member.seat, name });
    document.getElementById(`rename-${member.seat}`)?.focus();
    setRenaming((now) => (now === member.seat ? null : now));
  }

  return (
    <ul className="rows people" aria-label={t`People`}>
      {listed.map((member) => (
        <li key={member.seat}>
          <span className="seat-dot" style={{ background: seatColour(member.seat) }} />
          {renaming === member.seat ? (
            <NameField
              autoFocus
              label={t`New name for ${{ name: member.name }}`}
              name={member.name}
              onName={(name) => rename(member, name)}
            />
          ) : (
            <p>
              <bdi>{member.name}</bdi> <small className="soft">{traitsOf(member, context)}</small>
            </p>
          )}
          {seat === room.host && member.seat !== seat && (
            <IconButton
              id={`rename-${member.seat}`}
              icon={Pencil}
              label={t`Rename ${{ name: member.name }}`}
              onClick={() => setRenaming(member.seat)}
            />
          )}
          {seat === room.host && member.seat !== seat && member.seat !== MAKER_SEAT && (
            <RemoveButton
              icon={UserX}
              label={t`Remove ${{ name: member.name }}`}
              onClick={() => connection.command({ kind: "remove", seat: member.seat })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
