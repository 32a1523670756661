import { plural, t } from "@lingui/core/macro";
import type { HomeworkHostView, Total } from "../../engine/generated/rooms.ts";
import { dateOfDay, dayOf } from "../../lib/days.ts";
import { linkTo } from "../../play/roomRequests.ts";
import { Field } from "../../ui/controls/controls.tsx";
import { i18n } from "../../ui/language/i18n.ts";
import { clockTime, dateTime, numeral } from "../../ui/language/words.ts";
import { Page } from "../../ui/page/Page.tsx";
import { LinkCard } from "../../ui/sharing/LinkCard.tsx";
import type { RoomContext } from "../context.ts";
import { People, pupilsOf } from "../lobby/People.tsx";
import { LockSwitch, Retention } from "../lobby/RoomSettings.tsx";
import { DownloadResults } from "../lobby/RoundActions.tsx";
import { useReport } from "../results/History.tsx";
import { MissedMost } from "../results/ResultsTable.tsx";

type Context = RoomContext<HomeworkHostView>;

/** What the teacher who has set homework sees. */
export function HomeworkHostPage(context: Context) {
  const { connection, room } = context;
  const { rows, parts, closed } = room.homework;
  return (
    <Page title={t`Homework`} className="sheet">
      {context.status}
      <div>
        <h2 dir="auto">{room.title}</h2>
        <p className="soft">
          {t`${plural(rows, { one: "# pair", other: "# pairs" })} in ${plural(parts, { one: "# round", other: "# rounds" })}. Pupils play when they like, and you need not stay.`}
        </p>
      </div>
      {room.totals.length > 0 && <Pupils {...context} />}
      <div className="side-by-side">
        <div className="panel stack">
          <h3>{closed ? t`This homework has closed.` : t`Give pupils this link`}</h3>
          <LinkCard link={linkTo(connection.code)} />
        </div>
        <div className="panel stack">
          <ClosingDate {...context} />
          <LockSwitch {...context} />
          {room.members.length > 1 && (
            <details>
              <summary>{t`Rename or remove pupils`}</summary>
              <People {...context} listed={pupilsOf(context)} saysWhoIsAway={false} />
            </details>
          )}
          <Retention {...context} />
        </div>
      </div>
    </Page>
  );
}

function ClosingDate({ connection, room }: Context) {
  const { closes_at } = room.homework;
  function close(day: string): void {
    const at = day ? new Date(`${day}T23:59:59`).getTime() : null;
    // While a year is being typed, the field goes through 0002, 0020 and 0202.
    if (at === null || at > 0) void connection.command({ kind: "closing", at });
  }
  return (
    <Field
      type="date"
      label={t`Closing date`}
      hint={t`Optional. It closes at the end of that day.`}
      max="2999-12-31"
      defaultValue={closes_at === null ? "" : dateOfDay(dayOf(closes_at))}
      onChange={({ target }) => close(target.value)}
    />
  );
}

function progressText({ won }: Total, parts: number): string {
  return won === parts
    ? t`Finished`
    : t`${won} of ${plural(parts, { one: "# round", other: "# rounds" })}`;
}

function Pupils(context: Context) {
  const { room } = context;
  const { parts } = room.homework;
  const missed = new Map(useReport(context)?.missed);
  const pupils = room.totals.toSorted((a, b) => a.name.localeCompare(b.name, i18n.locale));
  const finished = pupils.filter(({ won }) => won === parts).length;
  return (
    <section className="panel stack" aria-label={t`Pupils`}>
      <div className="heading-row">
        <h3>{t`${finished} of ${{ racers: pupils.length }} finished`}</h3>
        <DownloadResults {...context} />
      </div>
      <table className="plain-table homework-results" aria-label={t`Results`}>
        <thead>
          <tr>
            <th scope="col">{t({ message: "Name", context: "sheet heading" })}</th>
            <th scope="col">{t`Progress`}</th>
            <th scope="col">{t`Time`}</th>
            <th scope="col">{t`Misses`}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.seat}>
              <th scope="row">
                <bdi>{pupil.name}</bdi>
              </th>
              <td>
                {progressText(pupil, parts)}
                {pupil.last_at && <small className="soft">{dateTime(pupil.last_at)}</small>}
              </td>
              <td>{pupil.won > 0 && clockTime(pupil.time_ms)}</td>
              <td>
                {pupil.misses > 0 ? (
                  <details>
                    <summary>{numeral(pupil.misses)}</summary>
                    {missed.get(pupil.seat)?.map(([text, times]) => (
                      <small key={text}>
                        <bdi>{text}</bdi> ({numeral(times)})
                      </small>
                    ))}
                  </details>
                ) : (
                  pupil.won > 0 && numeral(0)
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <MissedMost context={context} hardest={room.hardest} />
    </section>
  );
}
