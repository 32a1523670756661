import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { numeral } from "../../ui/language/words.ts";
import { spread } from "./statistics.ts";

const BOX = { left: 44, right: 392, top: 10, bottom: 140 };
const LATEST = 100;

type ChartProps = {
  title: string;
  headings: [string, string];
  rows: [string, string | number][];
  /** The labels of the top of the scale, and of the two ends below. */
  labels: [string, string, string];
  children: ReactNode;
};

function Chart({ title, headings, rows, labels, children }: ChartProps) {
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <svg
        className="chart"
        direction="ltr"
        viewBox="0 0 400 160"
        role="img"
        aria-label={t`${title}; the table follows`}
      >
        {[BOX.top, BOX.bottom].map((y, at) => (
          <g key={y}>
            <line x1={BOX.left} x2={BOX.right} y1={y} y2={y} />
            <text x={BOX.left - 8} y={y + 4} textAnchor="end">
              {at ? 0 : labels[0]}
            </text>
          </g>
        ))}
        <text x={BOX.left} y={156}>
          {labels[1]}
        </text>
        <text x={BOX.right} y={156} textAnchor="end">
          {labels[2]}
        </text>
        {children}
      </svg>
      <details>
        <summary>{t`As a table`}</summary>
        <table className="plain-table">
          <thead>
            <tr>
              <th scope="col">{headings[0]}</th>
              <th scope="col">{headings[1]}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, value]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{value}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

const wholeSeconds = (seconds = 0) => t`${seconds} s`;
const winNumber = (number: number) => t`win ${number}`;

const across = (share: number) => BOX.left + share * (BOX.right - BOX.left);
const up = (share: number) => BOX.bottom - share * (BOX.bottom - BOX.top);

export function ProgressChart({ seconds }: { seconds: number[] }) {
  const latest = seconds.slice(-LATEST);
  const first = seconds.length - latest.length + 1;
  const top = Math.ceil(Math.max(1, ...latest));
  const points = latest.map((value, at) => [across((at + 0.5) / latest.length), up(value / top)]);
  return (
    <Chart
      title={t`Progress`}
      headings={[t`Win`, t`Seconds`]}
      rows={latest.map((value, at) => [
        `${first + at}`,
        numeral(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
      ])}
      labels={[wholeSeconds(top), winNumber(first), winNumber(seconds.length)]}
    >
      <polyline points={points.join(" ")} fill="none" stroke="currentColor" strokeWidth="1.5" />
      {points.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="3" fill="currentColor" />
      ))}
    </Chart>
  );
}

export function SpreadChart({ seconds }: { seconds: number[] }) {
  const bins = spread(seconds);
  const width = Math.min(60, (BOX.right - BOX.left) / bins.length - 4);
  const top = Math.max(...bins.map(({ count }) => count));
  return (
    <Chart
      title={t`Spread of times`}
      headings={[t`Seconds`, t`Wins`]}
      rows={bins.map(({ from, to, count }) => [t`${from} to ${to}`, count])}
      labels={[`${top}`, wholeSeconds(bins[0]?.from), wholeSeconds(bins.at(-1)?.to)]}
    >
      {bins.map(({ from, count }, at) => (
        <rect
          key={from}
          x={across((at + 0.5) / bins.length) - width / 2}
          y={up(count / top)}
          width={width}
          height={BOX.bottom - up(count / top)}
          rx="3"
          fill="currentColor"
        />
      ))}
    </Chart>
  );
}
