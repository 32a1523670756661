import "./home.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import { DueNotice } from "../decks/DueNotice.tsx";
import { engine } from "../engine/engine.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import { Dailies } from "../records/Dailies.tsx";
import { JoinByCode } from "../rooms/JoinByCode.tsx";
import { MyRooms } from "../rooms/MyRooms.tsx";
import { say } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { HOME_CARDS } from "./homeCards.ts";

export default function Home() {
  // By the time that a game is chosen, its rules are usually running.
  useEffect(() => engine.warmUp(), []);

  return (
    <Page className="home">
      <div className="home-intro">
        <h1>{t`A quiet corner for tile games.`}</h1>
        <p className="soft">
          {t`No accounts and no adverts. Play by touch, mouse, keyboard or screen reader.`}
        </p>
        {HAS_ROOMS && <JoinByCode />}
      </div>
      <div className="home-today">
        <Dailies />
        <DueNotice />
      </div>
      <ul className="nooks">
        {HOME_CARDS.map(({ title, route, pitch, Picture }) => (
          <li key={route} className="nook">
            <div className="nook-arch" aria-hidden="true">
              <Picture />
            </div>
            <h2>
              <Link href={route}>{say(title)}</Link>
            </h2>
            <p className="soft">{say(pitch)}</p>
          </li>
        ))}
      </ul>
      {HAS_ROOMS && <MyRooms />}
      <p className="home-links">
        <Link href="/learn">{t`Lessons and drills`}</Link>
        <Link href="/analyse">{t`Analyse a position`}</Link>
        <Link href="/stats">{t`Your statistics and backup`}</Link>
        <Link href="/replay">{t`Open a replay`}</Link>
        <a href="licences.txt">{t`Licences`}</a>
      </p>
    </Page>
  );
}
