import { plural, t } from "@lingui/core/macro";
import { Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { LessonHostView } from "../../engine/generated/rooms.ts";
import { linkTo } from "../../play/roomRequests.ts";
import { keptClasses } from "../../storage/classKeys.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { LinkCard, LinkField, QrCode } from "../../ui/sharing/LinkCard.tsx";
import type { RoomContext } from "../context.ts";
import { ShortCode, useShortCode } from "../lobby/Invitation.tsx";
import { DeckChoice, LessonOptions } from "../lobby/LessonChoices.tsx";
import { People, pupilsOf } from "../lobby/People.tsx";
import { LockSwitch, Retention } from "../lobby/RoomSettings.tsx";
import { DownloadResults, Step, startNext } from "../lobby/RoundActions.tsx";
import { History } from "../results/History.tsx";
import { Projector } from "../results/Projector.tsx";

type Context = RoomContext<LessonHostView>;

/** What the teacher of a class sees, and puts on the projector. */
export function LessonHostPage(context: Context) {
  const { connection, room } = context;
  const digits = useShortCode(context);
  const [open, setOpen] = useState(false);
  const settings = (
    <Button onClick={() => setOpen(true)}>
      <Settings /> {t`Pupils and settings`}
    </Button>
  );
  const code = room.locked ? <p>{t`The room is locked`}</p> : <ShortCode digits={digits} />;

  return (
    <Page title={t`Lesson`} parent={originOf(context)} className="classroom">
      {context.status}
      {room.round === 0 ? (
        <Lobby {...context} code={code} settings={settings} />
      ) : (
        <>
          <div className="heading-row class-heading">
            <h2 dir="auto">{room.title}</h2>
            {code}
          </div>
          <Projector key={room.round} {...context}>
            <div className="cluster">
              <NextSteps {...context} />
              {settings}
            </div>
          </Projector>
        </>
      )}
      {open && (
        <Dialog title={t`Pupils and settings`} onClose={() => setOpen(false)}>
          {room.round > 0 && <LessonOptions {...context} />}
          <LockSwitch {...context} />
          {room.round > (room.over ? 0 : 1) && <History {...context} />}
          <People {...context} listed={pupilsOf(context)} hasFixedNames={room.lesson.for_class} />
          {room.round > 0 && <LinkCard link={linkTo(connection.code)} />}
          <Retention {...context} />
        </Dialog>
      )}
    </Page>
  );
}

/** The way back: to the class that the lesson was opened for, or else to the decks. */
function originOf({ connection, room }: Context) {
  if (!room.lesson.for_class)
    return { href: "/decks", label: t({ message: "Words", context: "place" }) };
  const held = keptClasses().find(({ token }) => token === connection.token);
  return { href: held ? `/class/${held.code}` : "/classes", label: held?.title || t`Classes` };
}

function Lobby({ code, settings, ...context }: Context & Record<"code" | "settings", ReactNode>) {
  const { connection, room } = context;
  const pupils = pupilsOf(context);
  const link = linkTo(connection.code);
  return (
    <>
      <section className="panel gathering" aria-label={t`Joining`}>
        <QrCode text={link} />
        <h2 dir="auto">{room.title}</h2>
        {code}
      </section>
      <div className="class-controls">
        <Step primary onClick={() => startNext(context)}>{t`Start`}</Step>
        <strong>{plural({ count: pupils.length }, { one: "# pupil", other: "# pupils" })}</strong>
        <LessonOptions {...context} />
        {settings}
      </div>
      <ul className="name-tiles" aria-label={t`Pupils`}>
        {pupils.map(({ seat, name, present }) => (
          <li key={seat} data-present={present}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <LinkField link={link} />
    </>
  );
}

function NextSteps(context: Context) {
  const { connection, room } = context;
  const [choosing, setChoosing] = useState(false);
  const end = () => connection.command({ kind: "end", round: room.round });
  if (!room.over) return <Step onClick={end}>{t`End the round`}</Step>;
  const { dealt, rows, missed } = room.lesson;
  return (
    <>
      <Step primary onClick={() => startNext(context, "next")}>
        {t`Next pairs`}
      </Step>
      {missed > 0 && <Step onClick={() => startNext(context, "missed")}>{t`Missed words`}</Step>}
      <Step onClick={() => startNext(context, "same")}>{t`Same again`}</Step>
      <Step onClick={() => setChoosing(true)}>{t`Another deck`}</Step>
      <DownloadResults {...context} />
      <p className="soft">{t`${dealt} of ${plural(rows, { one: "# pair", other: "# pairs" })} played`}</p>
      {choosing && <DeckChoice {...context} onClose={() => setChoosing(false)} />}
    </>
  );
}
