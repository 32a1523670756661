import "../../rooms/rooms.css";
import "./pupil.css";
import { t } from "@lingui/core/macro";
import { lazy, use, useEffect, useState } from "react";
import { Redirect, Route, Router, Switch } from "wouter";
import { useSignal, useStore } from "../../lib/store.ts";
import type { Pupil } from "../../lib/whose.ts";
import { Goodbye } from "../../rooms/entrance/Goodbye.tsx";
import RoomPage from "../../rooms/RoomPage.tsx";
import { FrameContext } from "../../ui/page/frameContext.ts";
import { ClassConnection } from "../connection.ts";
import { homeOf } from "./addresses.ts";
import { followOtherTabs, hasLeft, isSignedIn, signOut, type Why } from "./leaving.ts";
import { PupilHome } from "./PupilHome.tsx";
import { keepSignIn, load, signInOf } from "./signIn.ts";

const RevisePage = lazy(() => import("./RevisePage.tsx"));

/** No page of a pupil offers one. */
const noReplay = () => {};

const ENDINGS: Record<string, Why> = {
  "new-code": "ended",
  removed: "ended",
  "unknown-token": "gone",
  deleted: "deleted",
  "no-class": "deleted",
};

/** All that a pupil who is signed in can reach. Its routes lie below the pupil's own address. */
export default function PupilApp({ pupil }: { pupil: Pupil }) {
  useEffect(() => followOtherTabs(pupil), [pupil]);
  return useStore(hasLeft) ? null : <SignedIn pupil={pupil} />;
}

function SignedIn({ pupil }: { pupil: Pupil }) {
  const [connection] = useState(() => new ClassConnection(pupil.code, pupil.token));
  const [known, goodbye] = [useStore(connection.view), useStore(connection.goodbye)];
  const online = useStore(connection.online);
  const view = known?.role === "pupil" ? known : null;
  const frame = use(FrameContext);
  useEffect(() => connection.open(), [connection]);
  useSignal(connection.goodbye, (said) => {
    const why = ENDINGS[said?.code ?? ""];
    if (why) void signOut(pupil, why);
  });
  useSignal(connection.view, (view) => {
    if (view?.role !== "pupil" || !isSignedIn(pupil)) return;
    const { me, sync_key } = view;
    const now = signInOf({ token: pupil.token, pupil: me.id, name: me.name, sync_key });
    const id = sync_key ? now.id : pupil.id;
    keepSignIn(pupil.code, { ...now, id, className: view.name, seen: view.now });
    // The teacher has joined this row to another, whose collection this pupil now uses.
    if (id !== pupil.id) return load(homeOf(pupil.code, id));
    // Not before, or the device of a pupil who was erased would make their copy again.
    import("../../sync/sync.ts").catch(() => {});
  });

  const who = (
    <p className="pupil-who">
      <bdi>{view?.me.name ?? pupil.name}</bdi>
      <button type="button" className="pupil-link" onClick={() => signOut(pupil, "not-you")}>
        {t`Not you?`}
      </button>
    </p>
  );
  return (
    <Router base={homeOf(pupil.code, pupil.id)}>
      <FrameContext value={{ ...frame, inClass: true, who }}>
        <Switch>
          <Route path="/room/:code">
            {({ code }) => <RoomPage key={code} code={code} onReplay={noReplay} />}
          </Route>
          <Route path="/write" component={RevisePage} />
          <Route path="/">
            {goodbye ? <Goodbye {...goodbye} /> : <PupilHome view={view} online={online} />}
          </Route>
          <Redirect to="/" replace />
        </Switch>
      </FrameContext>
    </Router>
  );
}
