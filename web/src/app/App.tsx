import { lazy } from "react";
import { Link, Route, Router, Switch } from "wouter";
import { BASE_PATH } from "../lib/address.ts";
import { Announcer } from "../ui/announcer.tsx";
import { DeadEnd } from "../ui/Page.tsx";
import { CrashGuard } from "./CrashGuard.tsx";
import { Home } from "./Home.tsx";
import { GAMES } from "./registry.ts";

const RoomPage = lazy(() => import("../rooms/RoomPage.tsx"));
const StatsPage = lazy(() => import("../records/StatsPage.tsx"));
const ReplayPage = lazy(() => import("../records/ReplayPage.tsx"));

// No Suspense: once it has shown a fallback, React holds the page back for 300 ms.
export function App() {
  return (
    <Router base={BASE_PATH}>
      {/* First, so that a move is spoken before the result that it brings. */}
      <Announcer />
      <CrashGuard>
        <Switch>
          <Route path="/">
            <Home />
          </Route>
          {GAMES.map(({ route, pattern, Page }) => (
            <Route key={route} path={pattern ?? route}>
              <Page />
            </Route>
          ))}
          <Route path="/room/:code">{({ code }) => <RoomPage code={code} />}</Route>
          <Route path="/stats">
            <StatsPage />
          </Route>
          <Route path="/replay">
            <ReplayPage />
          </Route>
          <DeadEnd title="Not found" message="There is nothing in this nook.">
            <Link className="button primary" href="/">
              See the games
            </Link>
          </DeadEnd>
        </Switch>
      </CrashGuard>
    </Router>
  );
}
