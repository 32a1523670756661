import { Link } from "wouter";
import { say } from "../ui/language/language.ts";
import { findGame } from "./registry.ts";

/** Links to the other pages of a game, such as its lessons. */
export function GamePages({ game }: { game: string }) {
  const pages = findGame(game)?.pages;
  return (
    pages && (
      <div className="game-pages">
        {pages.map(({ href, title }) => (
          <Link key={href} href={href}>
            {say(title)}
          </Link>
        ))}
      </div>
    )
  );
}
