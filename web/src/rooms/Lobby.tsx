import { UserX } from "lucide-react";
import { LONGEST_NAME, type RoomOptions } from "../engine/generated/rooms.ts";
import { GAMES_WITH_HELP } from "../engine/generated/routes.ts";
import { seatColour } from "../play/module.ts";
import { Button, Choices, Field, IconButton, Select, Switch } from "../ui/controls.tsx";
import { LinkCard } from "../ui/LinkCard.tsx";
import { capitalised } from "../ui/words.ts";
import type { Here } from "./RoomPage.tsx";
import { linkTo, ownName } from "./seats.ts";

const LIVES = [1, 3, 5, 10].map((value) => ({
  value,
  label: value === 1 ? "A mine ends it" : `${value}`,
}));
const COMPUTERS = {
  "": "Add a computer…",
  forgetful: "Forgetful",
  attentive: "Attentive",
  perfect: "Perfect",
};

export function Invitation({ connection, room }: Here) {
  return (
    <>
      <h3>{room.locked ? "The room is locked" : "Invite with this link"}</h3>
      <LinkCard link={linkTo(connection.code)} />
    </>
  );
}

/** One's own name and role, and for the host, the room's rules. */
export function RoomSettings({ connection, room, seat }: Here) {
  const { options, way } = room;
  const change = (part: Partial<RoomOptions>) =>
    connection.command({ kind: "options", options: { ...options, ...part } });

  function rename(name: string): void {
    if (name === ownName.get()) return;
    ownName.set(name);
    void connection.command({ kind: "rename", name });
  }

  return (
    <>
      {room.round === 0 &&
        (seat === room.host ? (
          <Button primary onClick={() => connection.command({ kind: "start", round: 1 })}>
            Start
          </Button>
        ) : (
          <p>The host will start the game.</p>
        ))}
      <Field
        label="Your name (optional)"
        dir="auto"
        maxLength={LONGEST_NAME}
        defaultValue={ownName.get()}
        onBlur={({ target }) => rename(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && rename(currentTarget.value)}
      />
      <Switch
        label="Just watch"
        on={room.members.some((member) => member.seat === seat && member.watching)}
        onChange={(on) => connection.command({ kind: "watch", on })}
      />
      {seat === room.host ? (
        <>
          <Switch
            label="Lock the room"
            on={room.locked}
            onChange={(on) => connection.command({ kind: "lock", on })}
          />
          {GAMES_WITH_HELP.some((game) => game === room.game) && (
            <Switch
              label="Allow help for all"
              hint="Hints, and in Minesweeper the odds and Superman."
              on={options.helps}
              onChange={(helps) => change({ helps })}
            />
          )}
          {way === "together" && (
            <Choices
              titled
              label="Shared lives, from the next start"
              choices={LIVES}
              chosen={options.lives}
              onChoose={(lives) => change({ lives })}
            />
          )}
          {way === "turns" && (
            <Select
              label="Computer players"
              options={COMPUTERS}
              value=""
              onChange={(strength) => change({ computers: [...options.computers, strength] })}
            />
          )}
        </>
      ) : (
        (room.host_away || seat === 0) && (
          <Button onClick={() => connection.command({ kind: "claim" })}>Become the host</Button>
        )
      )}
    </>
  );
}

export function People({ connection, room, seat }: Here) {
  const hosting = seat === room.host;
  const { computers } = room.options;
  const dropComputer = (at: number) =>
    connection.command({
      kind: "options",
      options: { ...room.options, computers: computers.toSpliced(at, 1) },
    });
  return (
    <>
      <ul className="rows" aria-label="People">
        {room.members.map((member) => {
          const traits = {
            you: member.seat === seat,
            host: member.seat === room.host,
            watching: member.watching,
            away: !member.present,
          };
          return (
            <li key={member.seat}>
              <span className="seat-dot" style={{ background: seatColour(member.seat) }} />
              <p>
                <bdi>{member.name}</bdi>{" "}
                <small className="soft">
                  {Object.entries(traits)
                    .flatMap(([name, has]) => (has ? name : []))
                    .join(", ")}
                </small>
              </p>
              {hosting && member.seat !== seat && (
                <IconButton
                  icon={UserX}
                  label={`Remove ${member.name}`}
                  onClick={() => connection.command({ kind: "remove", seat: member.seat })}
                />
              )}
            </li>
          );
        })}
        {computers.map((strength, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: computers of one strength are alike
          <li key={at}>
            <p>{capitalised(strength)} computer</p>
            {hosting && (
              <IconButton
                icon={UserX}
                label={`Remove the ${strength} computer`}
                onClick={() => dropComputer(at)}
              />
            )}
          </li>
        ))}
      </ul>
      <Button onClick={() => connection.command({ kind: "leave" })}>Leave the room</Button>
    </>
  );
}
