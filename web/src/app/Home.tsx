import "./home.css";
import { useEffect } from "react";
import { Link } from "wouter";
import { engine } from "../engine/engine.ts";
import { Page } from "../ui/Page.tsx";
import { GAMES } from "./registry.ts";

export function Home() {
  // By the time that a game is chosen, its rules are usually running.
  useEffect(() => engine.warmUp(), []);

  return (
    <Page className="home">
      <div className="home-intro">
        <h1>A quiet corner for tile games.</h1>
        <p className="soft">
          No accounts and no adverts. Play by touch, mouse, keyboard or screen reader.
        </p>
      </div>
      <ul className="nooks">
        {GAMES.map(({ name, route, pitch, Picture }) => (
          <li key={route} className="nook">
            <div className="nook-arch" aria-hidden="true">
              <Picture />
            </div>
            <h2>
              <Link href={route}>{name}</Link>
            </h2>
            <p className="soft">{pitch}</p>
          </li>
        ))}
      </ul>
      <p className="home-links">
        <Link href="/stats">Your statistics and backup</Link>
        <Link href="/replay">Open a replay</Link>
        <a href="licences.txt">Licences</a>
      </p>
    </Page>
  );
}
