import { t } from "@lingui/core/macro";
import { Pencil, UserX } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { LONGEST_NAME, type Member, type Named } from "../../engine/generated/rooms.ts";
import { seatColour } from "../../play/module.ts";
import { ownName } from "../../storage/seats.ts";
import { keyName } from "../../ui/access/shortcuts.ts";
import { Button, Field, IconButton, takeFocus } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { i18n } from "../../ui/language/i18n.ts";
import type { Connection } from "../connection/connection.ts";
import { MAKER_SEAT, type RoomWith } from "../context.ts";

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

type PeopleProps = RoomWith<"gone"> & { listed: Member[]; hasFixedNames?: boolean };

/** Such as "you, host". */
function traitsOf(member: Member, { room, seat }: PeopleProps): string {
  const traits = [
    member.seat === seat && t`you`,
    member.seat === room.host && t`host`,
    member.watching && t`watching`,
    !member.present && t`away`,
  ].filter((trait) => trait !== false);
  return new Intl.ListFormat(i18n.locale, { type: "unit" }).format(traits);
}

export const pupilsOf = ({ room }: RoomWith<"members">) =>
  room.members.filter(({ seat }) => seat !== room.host);

/** The host can rename them, remove them, and let them back in. */
export function People(context: PeopleProps) {
  const { connection, room, seat, listed } = context;
  const [renaming, setRenaming] = useState<number | null>(null);

  function rename(member: Member, name: string): void {
    void connection.command({ kind: "rename", seat: member.seat, name });
    document.getElementById(`rename-${member.seat}`)?.focus();
    setRenaming((now) => (now === member.seat ? null : now));
  }

  // A row stays where it was, so that a slip is seen and undone at once.
  const [justRemoved, setJustRemoved] = useState<number[]>([]);
  const removed = room.gone.filter((one) => one.removed && seat === room.host);
  const earlier = removed.filter((one) => !justRemoved.includes(one.seat));
  const rows = [...listed, ...removed.filter((one) => justRemoved.includes(one.seat))];

  async function command(kind: "remove" | "restore", seat: number): Promise<void> {
    setJustRemoved((seats) => [...seats, seat]);
    await connection.command({ kind, seat });
  }

  const removedRow = (one: Named) => (
    <li key={one.seat}>
      <p className="soft">{t`${{ name: one.name }} was removed.`}</p>
      <Button
        ref={justRemoved.at(-1) === one.seat ? takeFocus : undefined}
        aria-label={t`Let back in: ${{ name: one.name }}`}
        onClickCapture={dropSecondClick}
        onClick={() => command("restore", one.seat)}
      >{t`Let back in`}</Button>
    </li>
  );

  return (
    <>
      <ul className="rows people" aria-label={t`People`}>
        {rows
          .toSorted((a, b) => a.seat - b.seat)
          .map((member) =>
            "removed" in member ? (
              removedRow(member)
            ) : (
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
                    <bdi>{member.name}</bdi>{" "}
                    <small className="soft">{traitsOf(member, context)}</small>
                  </p>
                )}
                {seat === room.host && member.seat !== seat && !context.hasFixedNames && (
                  <IconButton
                    id={`rename-${member.seat}`}
                    ref={
                      justRemoved.at(-1) === member.seat && renaming === null
                        ? takeFocus
                        : undefined
                    }
                    icon={Pencil}
                    label={t`Rename ${{ name: member.name }}`}
                    onClick={() => setRenaming(member.seat)}
                  />
                )}
                {seat === room.host && member.seat !== seat && member.seat !== MAKER_SEAT && (
                  <RemoveButton
                    icon={UserX}
                    label={t`Remove ${{ name: member.name }}`}
                    onClick={() => command("remove", member.seat)}
                  />
                )}
              </li>
            ),
          )}
      </ul>
      {earlier.length > 0 && (
        <details>
          <summary>{t`People who were removed`}</summary>
          <ul className="rows">{earlier.map(removedRow)}</ul>
        </details>
      )}
    </>
  );
}
