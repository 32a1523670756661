import { t } from "@lingui/core/macro";
import { Link, useSearchParams } from "wouter";
import type { Declaration } from "../../engine/generated/core.ts";
import { type Finished, TIME } from "../../play/bests.ts";
import { Select } from "../../ui/controls/controls.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { say } from "../../ui/language/language.ts";
import { dateTime, factsOf, separator } from "../../ui/language/words.ts";
import { detailsOf } from "./figureText.ts";
import { outcomeText, sortedBy } from "./statistics.ts";

/** A level's games, which are given oldest first. The address keeps their order over a replay. */
export function History({ played, declared }: { played: Finished[]; declared: Declaration }) {
  const [query, setQuery] = useSearchParams();
  const figures = declared.figures.filter(({ better }) => better);
  const measure = [TIME, ...figures].find(({ id }) => id === query.get("sort"));
  const [shown, more] = useShowMore(sortedBy(measure, played), 10);
  const orders = {
    date: t`Date`,
    [TIME.id]: t`Time`,
    ...Object.fromEntries(figures.map(({ id, label }) => [id, say(label)])),
  };
  return (
    <section className="panel stack history" aria-label={t`History`}>
      <div className="heading-row">
        <h2>{t`History`}</h2>
        {played.length > 1 && (
          <Select
            label={t`Sort by`}
            options={orders}
            value={measure?.id ?? "date"}
            onChange={(sort) => setQuery({ ...Object.fromEntries(query), sort }, { replace: true })}
          />
        )}
      </div>
      <ul className="rows">
        {shown.map(({ id, touched, summary, imported }) => (
          <li key={id}>
            <p id={`game-${id}`}>
              <strong>{outcomeText(summary)}</strong>{" "}
              <span className="soft">
                {factsOf(
                  dateTime(touched),
                  ...detailsOf(summary, declared),
                  ...(summary.assisted ? [t`assisted`] : []),
                )}
                {imported && (
                  <>
                    {separator()}
                    <bdi translate="no">{imported}</bdi>
                  </>
                )}
              </span>
            </p>
            <Link className="button" href={`/replay?save=${id}`} aria-describedby={`game-${id}`}>
              {t`Replay`}
            </Link>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
