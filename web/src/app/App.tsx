import { t } from "@lingui/core/macro";
import { lazy, useInsertionEffect } from "react";
import { Link, Route, Router, Switch } from "wouter";
import { HAS_LEGOLIZE } from "../games/legolize/author.ts";
import { BASE_PATH, WORDS_ONLY } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import { pupil } from "../lib/whose.ts";
import { games } from "../play/registry.ts";
import { staffQuestion } from "../play/staff.ts";
import { showReplay } from "../records/replays/openedReplay.ts";
import { Announcer } from "../ui/access/announcer.tsx";
import { language } from "../ui/language/i18n.ts";
import { markLanguage } from "../ui/language/startLanguage.ts";
import { FrameContext } from "../ui/page/frameContext.ts";
import { onDemand } from "../ui/page/onDemand.tsx";
import { DeadEnd } from "../ui/page/Page.tsx";
import { BackupDrop } from "./BackupDrop.tsx";
import { CrashGuard } from "./CrashGuard.tsx";
import { EngineStatus } from "./EngineStatus.tsx";
import { SoloPage } from "./SoloPage.tsx";
import { StorageNotices } from "./StorageNotices.tsx";
import { SyncNews } from "./SyncNews.tsx";
import { UpdateBanner } from "./UpdateBanner.tsx";

const Home = lazy(() => import("./Home.tsx"));
const AnalysePage = lazy(() => import("../analyse/AnalysePage.tsx"));
const ClassesPage = lazy(() => import("../classes/teacher/ClassesPage.tsx"));
const ClassPage = lazy(() => import("../classes/ClassPage.tsx"));
const DecksPage = lazy(() => import("../decks/DecksPage.tsx"));
const DevicesPage = lazy(() => import("../devices/DevicesPage.tsx"));
const LearnPage = lazy(() => import("../learn/LearnPage.tsx"));
const LegolizePage = lazy(() => import("../games/legolize/LegolizePage.tsx"));
const PupilApp = lazy(() => import("../classes/pupil/PupilApp.tsx"));
const Entrance = lazy(() => import("../classes/pupil/Entrance.tsx"));
const RoomPage = lazy(() => import("../rooms/RoomPage.tsx"));
const StatsPage = lazy(() => import("../records/stats/StatsPage.tsx"));
const ReplayPage = lazy(() => import("../records/replays/ReplayPage.tsx"));
const StaffDialog = onDemand(() => import("./StaffDialog.tsx"));

function StaffQuestion() {
  const answer = useStore(staffQuestion);
  return answer && <StaffDialog onSignIn={() => answer(true)} onClose={() => answer(false)} />;
}

// No Suspense: once it has shown a fallback, React holds the page back for 300 ms.
export function App() {
  const tag = useStore(language);
  // The direction turns with the words, and before any part measures itself.
  useInsertionEffect(() => markLanguage(tag), [tag]);
  const banners = (
    <>
      <EngineStatus />
      <StorageNotices />
      <SyncNews part="SyncWarning" />
      <UpdateBanner />
    </>
  );
  return (
    <Router base={BASE_PATH}>
      {/* First, so that a move is spoken before the result that it brings. */}
      <Announcer />
      {!pupil && <BackupDrop />}
      <FrameContext value={{ banners, news: <SyncNews part="SyncLine" /> }}>
        <CrashGuard>
          <Switch>
            {pupil && (
              <Route>
                <PupilApp pupil={pupil} />
              </Route>
            )}
            <Route path="/class/:code/as/*">{({ code }) => <Entrance code={code} />}</Route>
            <Route path="/" component={Home} />
            {games.map((game) => (
              <Route key={game.name} path={`/${game.name}`}>
                <SoloPage key={game.name} game={game} />
              </Route>
            ))}
            {!WORDS_ONLY && <Route path="/analyse" component={AnalysePage} />}
            <Route path="/classes" component={ClassesPage} />
            <Route path="/class/:code">{({ code }) => <ClassPage key={code} code={code} />}</Route>
            <Route path="/decks" component={DecksPage} />
            <Route path="/devices" component={DevicesPage} />
            {!WORDS_ONLY && <Route path="/learn" component={LearnPage} />}
            {HAS_LEGOLIZE && <Route path="/legolize/:step?" component={LegolizePage} />}
            <Route path="/room/:code">
              {({ code }) => <RoomPage key={code} code={code} onReplay={showReplay} />}
            </Route>
            <Route path="/stats" component={StatsPage} />
            <Route path="/replay" component={ReplayPage} />
            <DeadEnd title={t`Not found`} message={t`There is nothing in this nook.`}>
              <Link className="button primary" href="/">
                {t`See the games`}
              </Link>
            </DeadEnd>
          </Switch>
          <StaffQuestion />
        </CrashGuard>
      </FrameContext>
    </Router>
  );
}
