import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Link } from "wouter";
import { useKeyChanges } from "../../rooms/useKeyChanges.ts";
import { namedClasses } from "../../storage/classKeys.ts";

/** This person's classes, which may arrive late from a backup or another device. */
export function useNamedClasses() {
  const [classes, setClasses] = useState(namedClasses);
  useKeyChanges(() => setClasses(namedClasses));
  return classes;
}

/** On the home page, a teacher's way to each of her classes. */
export function MyClasses() {
  const current = useNamedClasses().filter(({ away }) => !away);
  if (current.length === 0)
    return (
      <div className="cluster">
        <Link className="button" href="/classes">{t`Set up a class`}</Link>
      </div>
    );
  return (
    <nav className="cluster my-classes" aria-label={t`My classes`}>
      {current.map(({ code, title }) => (
        <Link key={code} className="button" href={`/class/${code}`} dir="auto">
          {title}
        </Link>
      ))}
    </nav>
  );
}
