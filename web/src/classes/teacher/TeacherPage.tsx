import "../../rooms/rooms.css";
import "./teacher.css";
import { t } from "@lingui/core/macro";
import { ChevronLeft } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { useDeckGames } from "../../decks/useDeckGames.ts";
import { useSignal, useStore } from "../../lib/store.ts";
import { Goodbye } from "../../rooms/entrance/Goodbye.tsx";
import { keepClassKey } from "../../storage/classKeys.ts";
import { deleteClassKey } from "../../storage/merge/deleting.ts";
import { useNotice } from "../../ui/controls/notice.tsx";
import { DeadEnd, Page } from "../../ui/page/Page.tsx";
import { ClassConnection } from "../connection.ts";
import { Markbook } from "../markbook/Markbook.tsx";
import { ClassLink } from "./ClassLink.tsx";
import { keyInFragment } from "./colleagueLink.ts";
import type { Teaching } from "./context.ts";
import { Register } from "./Register.tsx";
import { Slips } from "./Slips.tsx";
import { Toolbar } from "./Toolbar.tsx";

/** After these a key opens nothing. A class that is merely not found may yet be restored. */
const ENDS_THE_KEY = ["deleted", "withdrawn", "unknown-token"];
/** In the address, each asks for one part of the class. Other sites add queries of their own. */
const PARTS = ["work", "pupil", "slips"];

export default function TeacherPage({ code, token }: { code: string; token: string }) {
  // The whole page waits for them, so that no dialog does later.
  useDeckGames();
  const [connection] = useState(() => new ClassConnection(code, token));
  const received = useStore(connection.view);
  const view = received?.role === "teacher" ? received : null;
  const online = useStore(connection.online);
  const goodbye = useStore(connection.goodbye);
  const [query] = useSearchParams();
  const [trouble, showTrouble] = useNotice();
  useSignal(connection.troubles, showTrouble);
  useEffect(() => connection.open(), [connection]);
  useEffect(() => {
    if (goodbye && ENDS_THE_KEY.includes(goodbye.code)) void deleteClassKey(code, token);
    if (goodbye || !view) return;
    keepClassKey(code, { token, title: view.name, admits: view.admits });
    // Left in the address, the key would go to the pupils with a link that is copied from there.
    if (keyInFragment(location.hash.slice(1))) history.replaceState(null, "", location.pathname);
  }, [code, token, view, goodbye]);

  if (goodbye) return <Goodbye title={t`Class`} {...goodbye} />;
  if (!view)
    return (
      <DeadEnd title={t`Class`} message={t`Connecting…`}>
        {trouble}
      </DeadEnd>
    );

  const teaching = { connection, view };
  const isBare = view.admits === "name" && view.pupils.length === 0;
  const isWhole = !PARTS.some((part) => query.has(part));
  return (
    <Page
      title={view.admits === "code" ? t`Class` : t`Homework`}
      view={isWhole ? undefined : `${query}`}
      className={`sheet class-page${isWhole && isBare ? " bare" : ""}`}
    >
      <p className="connection" role="status" aria-label={t`Connection`}>
        {online ? "" : t`Reconnecting…`}
      </p>
      <div className="heading-row unprinted">
        <h2 dir="auto" translate="no">
          {isWhole ? (
            view.name
          ) : (
            <Link href={`/class/${code}`}>
              <ChevronLeft /> {view.name}
            </Link>
          )}
        </h2>
        {isWhole && <Toolbar {...teaching} />}
      </div>
      {trouble}
      {query.has("slips") ? (
        <Slips {...teaching} only={query.get("slips")} />
      ) : (
        <Sections {...teaching} isWhole={isWhole} />
      )}
    </Page>
  );
}

/** On the first day the link and the codes lead, and once there is work the markbook does. */
function Sections({ isWhole, ...teaching }: Teaching & { isWhole: boolean }) {
  const { admits, work, pupils } = teaching.view;
  const markbook = (
    <div key="markbook" className="class-marks">
      <Markbook {...teaching} />
    </div>
  );
  if (!isWhole) return [markbook];
  const joining = (
    <div key="joining" className="class-joining unprinted">
      <ClassLink {...teaching} />
      {(admits === "code" || pupils.length > 0) && <Register {...teaching} />}
    </div>
  );
  const isUnderWay = work.length > 0 && pupils.length > 0;
  return isUnderWay ? [markbook, joining] : [joining, markbook];
}
