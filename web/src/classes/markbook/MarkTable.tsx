import "./table.css";
import { t } from "@lingui/core/macro";
import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  useDeferredValue,
  useId,
  useMemo,
} from "react";
import { Link } from "wouter";
import type { Work } from "../../engine/generated/classes.ts";
import { useToday } from "../../lib/days.ts";
import { useStore } from "../../lib/store.ts";
import { placeAfterKey } from "../../ui/access/gridKeys.ts";
import { language } from "../../ui/language/i18n.ts";
import type { PupilMarks } from "../connection.ts";
import { pupilAddress, workAddress } from "./addresses.ts";
import type { Book } from "./book.ts";
import { WorkFacts } from "./figures.tsx";
import { MarkCell } from "./MarkCell.tsx";
import { averageText, isPastDue, NO_MARKS } from "./marks.ts";

const MIRRORED: Record<string, string> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

// Enough to fill the widest screen.
const FIRST_COLUMNS = 24;

type Column = { work: Work; pastDue: boolean };

/** Pupils by work, with the newest beside the names. A new mark draws only its own row again. */
export function MarkTable({ connection, view, pupils, marks }: Book) {
  const { code } = connection;
  const hint = useId();
  const today = useToday();
  // biome-ignore lint/correctness/useExhaustiveDependencies: work falls due as a day ends
  const columns = useMemo(
    () => view.work.map((work) => ({ work, pastDue: isPastDue(work, connection.now()) })).reverse(),
    [view.work, today],
  );
  // Laying out a year takes longer than all else, so the older work follows the first paint.
  const isWhole = useDeferredValue(true, false);
  const drawn = isWhole ? columns.length : FIRST_COLUMNS;
  const finished = ({ room }: Work) =>
    pupils.filter(({ id }) => marks.get(id)?.get(room)?.done).length;
  return (
    <div>
      <section
        className="mark-table"
        aria-label={t`Marks`}
        aria-describedby={hint}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and is the table's one stop
        tabIndex={0}
        onKeyDown={moveFocus}
      >
        <table
          aria-label={t`Markbook`}
          style={{ "--columns": Math.min(drawn, columns.length) } as CSSProperties}
        >
          <thead>
            <tr>
              <th scope="col">{t({ message: "Name", context: "sheet heading" })}</th>
              <th scope="col">{t`Average`}</th>
              {columns.slice(0, drawn).map(({ work }) => (
                <WorkHeading
                  key={work.room}
                  code={code}
                  work={work}
                  done={finished(work)}
                  total={pupils.length}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ id, name }) => (
              <Row
                key={id}
                href={pupilAddress(code, id)}
                name={name}
                columns={columns}
                drawn={drawn}
                marks={marks.get(id) ?? NO_MARKS}
              />
            ))}
          </tbody>
        </table>
      </section>
      <p id={hint} className="soft mark-keys">
        {t`The arrow keys move through the table. Enter opens a name or a title.`}
      </p>
    </div>
  );
}

type HeadingProps = { code: string; work: Work; done: number; total: number };

const WorkHeading = memo(function WorkHeading({ code, work, done, total }: HeadingProps) {
  useStore(language);
  return (
    <th scope="col">
      <Link href={workAddress(code, work.room)} tabIndex={-1} title={work.title}>
        <bdi translate="no">{work.title}</bdi>
      </Link>{" "}
      <WorkFacts work={work} /> <small>{t`${done} of ${total}`}</small>
    </th>
  );
});

type RowProps = { href: string; name: string; columns: Column[]; drawn: number; marks: PupilMarks };

const Row = memo(function Row({ href, name, columns, drawn, marks }: RowProps) {
  useStore(language);
  return (
    <tr>
      <th scope="row">
        <Link href={href} tabIndex={-1}>
          <bdi translate="no">{name}</bdi>
        </Link>
      </th>
      <td>{averageText(columns.map(({ work }) => marks.get(work.room)))}</td>
      {columns.slice(0, drawn).map(({ work, pastDue }) => (
        <MarkCell key={work.room} mark={marks.get(work.room)} pastDue={pastDue} />
      ))}
    </tr>
  );
});

/** The table is one stop for Tab, which would otherwise pass every name and every title. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const rows = event.currentTarget.querySelectorAll("tr");
  const from = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  const place = [from?.closest("tr")?.rowIndex ?? 0, from?.cellIndex ?? 0] as const;
  const key = (document.dir === "rtl" && MIRRORED[event.key]) || event.key;
  const to = placeAfterKey({ ...event, key }, place, rows.length, rows[0]?.cells.length ?? 0);
  const cell = to && rows[to[0]]?.cells[to[1]];
  if (!cell) return;
  event.preventDefault();
  const stop = cell.querySelector("a") ?? cell;
  stop.tabIndex = -1;
  stop.focus({ preventScroll: true });
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}
