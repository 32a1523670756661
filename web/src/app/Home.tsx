import "./home.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import ClassesPicture from "../classes/ClassesPicture.tsx";
import { SignedInHere } from "../classes/pupil/SignedInHere.tsx";
import { MyClasses } from "../classes/teacher/MyClasses.tsx";
import DecksPicture from "../decks/DecksPicture.tsx";
import { DueNotice } from "../decks/DueNotice.tsx";
import { useWarmUp } from "../engine/warmUp.ts";
import { HAS_LEGOLIZE } from "../games/legolize/author.ts";
import { HAS_ROOMS, WORDS_ONLY } from "../lib/address.ts";
import { GamePages } from "../play/GamePages.tsx";
import type { GameEntry } from "../play/module.ts";
import { games } from "../play/registry.ts";
import { Dailies } from "../records/daily/Dailies.tsx";
import { JoinByCode } from "../rooms/entrance/JoinByCode.tsx";
import { MyRooms } from "../rooms/entrance/MyRooms.tsx";
import { saves } from "../storage/games/saves.ts";
import { useCollection } from "../storage/useCollection.ts";
import { say } from "../ui/language/language.ts";
import { Page } from "../ui/page/Page.tsx";
import { addressUnderWay } from "./underWay.ts";

function Nook({ game, underWay }: { game: GameEntry; underWay?: string }) {
  if (game.needsDeck && !underWay && !WORDS_ONLY) return null;
  return (
    <li className="nook">
      <div className="nook-door">
        <div className="nook-arch" dir="ltr" aria-hidden="true">
          <game.Picture />
        </div>
        <h2>
          <Link href={underWay ?? `/${game.name}`}>{say(game.title)}</Link>
        </h2>
        <p className="soft">{say(game.pitch)}</p>
        {underWay && <span className="badge">{t`Game under way`}</span>}
      </div>
      <GamePages game={game.name} />
    </li>
  );
}

type PlaceProps = { title: string; pitch: string; picture: ReactNode; children: ReactNode };

function Place({ title, pitch, picture, children }: PlaceProps) {
  return (
    <div className="panel home-place">
      <div className="nook-arch" dir="ltr">
        {picture}
      </div>
      <h2>{title}</h2>
      <p className="soft">{pitch}</p>
      {children}
    </div>
  );
}

export default function Home() {
  // By the time that a game is chosen, its rules are usually running.
  useWarmUp();
  const saved = useCollection(saves) ?? [];

  return (
    <Page className="home">
      <div className="home-intro">
        <h1>{t`A quiet corner for games and words.`}</h1>
        <p className="soft">
          {t`No accounts and no adverts. Play by touch, mouse, keyboard or screen reader.`}
        </p>
      </div>
      <SignedInHere />
      <ul className="nooks" aria-label={t`Games`}>
        {games.map((game) => (
          <Nook key={game.name} game={game} underWay={addressUnderWay(saved, game.name)} />
        ))}
      </ul>
      <div className="home-today">
        <Dailies />
        {HAS_ROOMS && <JoinByCode />}
      </div>
      <div className="home-places">
        <Place
          title={t({ message: "Words", context: "place" })}
          pitch={t`Paste a word list. Play it as pairs, write it from memory, and revise a little each day.`}
          picture={<DecksPicture />}
        >
          <DueNotice />
        </Place>
        {HAS_ROOMS && (
          <Place
            title={t`Classes`}
            pitch={t`For teachers: turn a word list into a lesson or homework, and see the results in your markbook.`}
            picture={<ClassesPicture />}
          >
            <MyClasses />
          </Place>
        )}
      </div>
      {HAS_ROOMS && <MyRooms />}
      <p className="home-links">
        {HAS_LEGOLIZE && <Link href="/legolize/1">{t`Legolize`}</Link>}
        <Link href="/replay">{t`Open a replay`}</Link>
        <a href="licences.txt">{t`Licences`}</a>
      </p>
    </Page>
  );
}
