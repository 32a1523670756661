import { t } from "@lingui/core/macro";
import { UserX } from "lucide-react";
import { LONGEST_NAME, type Member } from "../engine/generated/rooms.ts";
import { declarationOf } from "../play/declarations.ts";
import { seatColour } from "../play/module.ts";
import { Button, Field, Switch } from "../ui/controls.tsx";
import { i18n } from "../ui/i18n.ts";
import { LinkCard } from "../ui/LinkCard.tsx";
import { RemoveButton } from "../ui/RemoveButton.tsx";
import type { RoomContext } from "./context.ts";
import { linkTo, ownName } from "./seats.ts";

export function Invitation({ connection, room }: RoomContext) {
  return (
    <>
      <h3>{room.locked ? t`The room is locked` : t`Invite with this link`}</h3>
      <LinkCard link={linkTo(connection.code)} />
    </>
  );
}

/** One's own name and role, and for the host, the room's rules. */
export function RoomSettings({ connection, room, seat, module }: RoomContext) {
  const hosting = seat === room.host;
  const { helps, ...gameOptions } = room.options;
  const setOptions = (options: unknown) => connection.command({ kind: "options", options });

  function rename(name: string): void {
    if (name === ownName.get()) return;
    ownName.set(name);
    void connection.command({ kind: "rename", name });
  }

  return (
    <>
      {room.round === 0 &&
        (hosting ? (
          <Button primary onClick={() => connection.command({ kind: "start", round: 1 })}>
            {t`Start`}
          </Button>
        ) : (
          <p>{t`The host will start the game.`}</p>
        ))}
      <Field
        label={t`Your name (optional)`}
        dir="auto"
        maxLength={LONGEST_NAME}
        defaultValue={ownName.get()}
        onBlur={({ target }) => rename(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && rename(currentTarget.value)}
      />
      <Switch
        label={t`Just watch`}
        on={room.members.some((member) => member.seat === seat && member.watching)}
        onChange={(on) => connection.command({ kind: "watch", on })}
      />
      {hosting && (
        <Switch
          label={t`Lock the room`}
          on={room.locked}
          onChange={(on) => connection.command({ kind: "lock", on })}
        />
      )}
      {hosting && declarationOf(room.game).has_help && (
        <Switch
          label={t`Allow help for all`}
          hint={t`Hints, and any other help that this game has.`}
          on={helps === true}
          onChange={(on) => setOptions({ helps: on })}
        />
      )}
      {module?.RoomOptionsForm && (
        <module.RoomOptionsForm
          way={room.way}
          options={gameOptions}
          hosting={hosting}
          onChange={setOptions}
        />
      )}
      {!hosting && (room.host_away || seat === 0) && (
        <Button onClick={() => connection.command({ kind: "claim" })}>{t`Become the host`}</Button>
      )}
    </>
  );
}

/** Such as "you, host". */
function traitsOf(member: Member, { room, seat }: RoomContext): string {
  const traits = [
    member.seat === seat && t`you`,
    member.seat === room.host && t`host`,
    member.watching && t`watching`,
    !member.present && t`away`,
  ].filter((trait) => trait !== false);
  return new Intl.ListFormat(i18n.locale, { type: "unit" }).format(traits);
}

const removeLabel = ({ name }: Member) => t`Remove ${name}`;

export function People(context: RoomContext) {
  const { connection, room, seat } = context;
  return (
    <>
      <ul className="rows" aria-label={t`People`}>
        {room.members.map((member) => (
          <li key={member.seat}>
            <span className="seat-dot" style={{ background: seatColour(member.seat) }} />
            <p>
              <bdi>{member.name}</bdi> <small className="soft">{traitsOf(member, context)}</small>
            </p>
            {seat === room.host && member.seat !== seat && (
              <RemoveButton
                icon={UserX}
                label={removeLabel(member)}
                onClick={() => connection.command({ kind: "remove", seat: member.seat })}
              />
            )}
          </li>
        ))}
      </ul>
      <Button onClick={() => connection.command({ kind: "leave" })}>{t`Leave the room`}</Button>
    </>
  );
}
