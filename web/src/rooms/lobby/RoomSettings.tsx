import { plural, t } from "@lingui/core/macro";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import type { FriendView } from "../../engine/generated/rooms.ts";
import { declarationOf } from "../../play/declarations.ts";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Button, Switch } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { MAKER_SEAT, ownRow, type RoomContext, type RoomWith } from "../context.ts";
import { OwnName, People } from "./People.tsx";

function optionsProps({ connection, room }: RoomContext) {
  const { helps: _, ...options } = room.options;
  const onChange = (options: unknown) => connection.command({ kind: "options", options });
  return { options, onChange };
}

export function LockSwitch({ connection, room }: RoomWith<"locked">) {
  return (
    <Switch
      label={t`Lock the room`}
      on={room.locked}
      onChange={(on) => connection.command({ kind: "lock", on })}
    />
  );
}

/** Among friends: one's own name and role, the room's rules, and who is there. */
export function FriendsSettings(context: RoomContext<FriendView>) {
  const { connection, room, seat, module } = context;
  const me = ownRow(room.members, seat);
  const hosting = seat === room.host;
  return (
    <>
      <OwnName connection={connection} me={me} />
      <Switch
        label={t`Just watch`}
        on={me?.watching ?? false}
        onChange={(on) => connection.command({ kind: "watch", on })}
      />
      {hosting && <LockSwitch {...context} />}
      {hosting && declarationOf(room.game).has_help && (
        <Switch
          label={t`Allow help for all`}
          hint={t`Hints, and any other help that this game has.`}
          on={room.options.helps === true}
          onChange={(helps) => connection.command({ kind: "options", options: { helps } })}
        />
      )}
      {module?.RoomOptionsForm && (
        <module.RoomOptionsForm
          {...optionsProps(context)}
          way={room.way}
          freePlaces={room.free_places}
          hosting={hosting}
        />
      )}
      {!hosting && (room.host_away || seat === MAKER_SEAT) && (
        <Button onClick={() => connection.command({ kind: "claim" })}>{t`Become the host`}</Button>
      )}
      <People {...context} listed={room.members} />
      <Button onClick={() => connection.command({ kind: "leave" })}>{t`Leave the room`}</Button>
      {seat === MAKER_SEAT && <Retention {...context} />}
    </>
  );
}

/** For a room's maker: how long the server keeps it, and a button that deletes it. */
export function Retention({ connection, room }: RoomContext) {
  const [asking, setAsking] = useState(false);
  const days = room.kept_days;
  return (
    <>
      <p className="soft">
        {t`The server keeps this room, with its names and results, until ${plural(days, { one: "# day", other: "# days" })} after anyone last opens it. It is under My rooms on the home page, and in your backup.`}
      </p>
      <Button onClickCapture={dropSecondClick} onClick={() => setAsking(true)}>
        <Trash2 /> {t`Delete the room`}
      </Button>
      {asking && (
        <Confirm
          title={t`Delete the room?`}
          action={t`Delete`}
          onConfirm={() => connection.command({ kind: "delete" })}
          onClose={() => setAsking(false)}
        >
          {t`All its names, results and replays are deleted for everyone. This cannot be undone.`}
        </Confirm>
      )}
    </>
  );
}
