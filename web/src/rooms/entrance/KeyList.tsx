import "./entrance.css";
import { t } from "@lingui/core/macro";
import { Archive, ArchiveRestore } from "lucide-react";
import { Link } from "wouter";
import { announce } from "../../ui/access/announcer.tsx";
import { useShowMore } from "../../ui/controls/paging.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";

export type Listed = {
  href: string;
  name: string;
  detail?: string;
  away?: boolean;
  setAway(away: boolean): void;
};

/** Rooms or classes that this person holds the key to. Putting one away keeps its key. */
export function KeyList({ all, atFirst }: { all: Listed[]; atFirst: number }) {
  const [current, away] = [all.filter((one) => !one.away), all.filter((one) => one.away)];
  return (
    <>
      <Rows listed={current} atFirst={atFirst} />
      {away.length > 0 && (
        <details>
          <summary className="soft">{t`Archived (${{ count: away.length }})`}</summary>
          <Rows listed={away} atFirst={atFirst} />
        </details>
      )}
    </>
  );
}

function Rows({ listed, atFirst }: { listed: Listed[]; atFirst: number }) {
  const [shown, more] = useShowMore(listed, atFirst);
  if (listed.length === 0) return null;
  return (
    <>
      <ul className="rows key-list">
        {shown.map(({ href, name, detail, away, setAway }) => (
          <li key={href}>
            <p>
              <Link href={href} dir="auto">
                {name}
              </Link>
              {detail && <span className="soft">{detail}</span>}
            </p>
            <RemoveButton
              icon={away ? ArchiveRestore : Archive}
              label={away ? t`Bring back ${name}` : t`Archive ${name}`}
              onClick={() => {
                setAway(!away);
                announce(away ? t`“${name}” is back.` : t`“${name}” is under Archived.`);
              }}
            />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
