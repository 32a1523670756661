import { plural, t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { Link } from "wouter";
import { Button } from "../ui/controls/controls.tsx";
import { say } from "../ui/language/language.ts";
import { numeral } from "../ui/language/words.ts";
import { type Cost, costs } from "./mistakes.ts";
import { TUTORIALS } from "./tutorials.ts";
import { type Scanning, useMistakes } from "./useMistakes.ts";

export function topicName(topic: string): string {
  const tutorial = TUTORIALS.find(({ id }) => id === topic);
  return tutorial ? say(tutorial.title) : t`Other combinations`;
}

/** Which patterns have cost this player most games. */
export function MistakesPanel() {
  const scanning = useMistakes();
  const rows = costs(scanning.mistakes);
  return (
    <section className="panel stack">
      <div className="heading-row">
        <h2>{t`Your own mistakes`}</h2>
        {rows.length > 0 && (
          <Link className="button primary" href="/learn?mistakes=all">
            {t`Practise my mistakes`}
          </Link>
        )}
      </div>
      {rows.length > 0 && <Costs rows={rows} />}
      <ScanNews scanning={scanning} isEmpty={rows.length === 0} />
    </section>
  );
}

function Costs({ rows }: { rows: Cost[] }) {
  const most = Math.max(1, ...rows.map(({ lost }) => lost));
  return (
    <table className="plain-table costs" aria-label={t`What costs you games`}>
      <thead>
        <tr>
          <th scope="col">{t`Pattern`}</th>
          <th scope="col">{t`Games lost`}</th>
          <th scope="col">{t`Lucky escapes`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ topic, lost, risks }) => (
          <tr key={topic}>
            <th scope="row">
              <Link href={`/learn?mistakes=${topic}`}>{topicName(topic)}</Link>
            </th>
            <td>
              <span className="cost-bar" style={{ "--share": lost / most } as CSSProperties}>
                {numeral(lost)}
              </span>
            </td>
            <td>{numeral(risks)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How far the games have been looked through, or else why there is nothing to practise. */
export function ScanNews({ scanning, isEmpty }: { scanning: Scanning; isEmpty: boolean }) {
  const { games, left, failure, retry } = scanning;
  if (games === null) return null;
  if (failure && left > 0) {
    return (
      <div className="banner alarming" role="alert">
        <p>{failure}</p>
        <Button onClick={retry}>{t`Retry`}</Button>
      </div>
    );
  }
  if (left > 0) {
    return (
      <label className="soft">
        {plural(left, {
          one: "Looking through # more game…",
          other: "Looking through # more games…",
        })}
        <progress max={games} value={games - left} />
      </label>
    );
  }
  if (!isEmpty) return null;
  return (
    <>
      <p className="soft">
        {t`Nothing to practise yet. When you lose a game or take a needless risk, that position comes back here, mirrored or turned.`}
      </p>
      <p className="cluster">
        <Link className="button" href="/mines">{t`Play Minesweeper`}</Link>
        <Link className="button" href="/replay">{t`Open a replay`}</Link>
      </p>
    </>
  );
}
