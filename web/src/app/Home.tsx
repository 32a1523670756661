import "./home.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import { SignedInHere } from "../classes/pupil/SignedInHere.tsx";
import { MyClasses } from "../classes/teacher/MyClasses.tsx";
import { DueNotice } from "../decks/DueNotice.tsx";
import { engine } from "../engine/engine.ts";
import { HAS_ROOMS, WORDS_ONLY } from "../lib/address.ts";
import { Dailies } from "../records/daily/Dailies.tsx";
import { JoinByCode } from "../rooms/entrance/JoinByCode.tsx";
import { MyRooms } from "../rooms/entrance/MyRooms.tsx";
import { saves } from "../storage/games/saves.ts";
import { useCollection } from "../storage/useCollection.ts";
import { say } from "../ui/language/language.ts";
import { Page } from "../ui/page/Page.tsx";
import { GAME_CARDS, HAS_LEGOLIZE, type HomeCard, LEGOLIZE_CARD, TOOL_CARDS } from "./homeCards.ts";
import { addressUnderWay } from "./underWay.ts";

function Nook({ title, route, pitch, Picture, underWay }: HomeCard & { underWay?: string }) {
  return (
    <li className="nook">
      <div className="nook-arch" dir="ltr" aria-hidden="true">
        <Picture />
      </div>
      <h2>
        <Link href={underWay ?? route}>{say(title)}</Link>
      </h2>
      <p className="soft">{say(pitch)}</p>
      {underWay && <span className="badge">{t`Game under way`}</span>}
    </li>
  );
}

export default function Home() {
  // By the time that a game is chosen, its rules are usually running.
  useEffect(() => engine.warmUp(), []);
  const saved = useCollection(saves) ?? [];
  const tools = [...TOOL_CARDS, ...(HAS_LEGOLIZE ? [LEGOLIZE_CARD] : [])].map((card) => (
    <Nook key={card.route} {...card} />
  ));

  return (
    <Page className="home">
      <div className="home-intro">
        <h1>{t`A quiet corner for tile games.`}</h1>
        <p className="soft">
          {t`No accounts and no adverts. Play by touch, mouse, keyboard or screen reader.`}
        </p>
      </div>
      <SignedInHere />
      {HAS_ROOMS && <MyClasses />}
      <DueNotice />
      <ul className="nooks">
        {GAME_CARDS.map((card) => (
          <Nook key={card.route} {...card} underWay={addressUnderWay(saved, card.name)} />
        ))}
        {WORDS_ONLY && tools}
      </ul>
      <div className="panel home-today">
        {HAS_ROOMS && <JoinByCode />}
        <Dailies />
      </div>
      {HAS_ROOMS && <MyRooms />}
      {!WORDS_ONLY && <ul className="nooks small">{tools}</ul>}
      <p className="home-links">
        {HAS_ROOMS && <Link href="/classes">{t`Classes`}</Link>}
        <Link href="/stats">{t`Statistics`}</Link>
        <Link href="/devices">{t`Devices and backup`}</Link>
        <Link href="/replay">{t`Open a replay`}</Link>
        <a href="licences.txt">{t`Licences`}</a>
      </p>
    </Page>
  );
}
