import "./controls.css";
import "./panels.css";
import "./page.css";
import { Moon, Sun, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { EngineStatus } from "../app/EngineStatus.tsx";
import { GAMES } from "../app/registry.ts";
import { StorageNotices } from "../app/StorageNotices.tsx";
import { UpdateBanner } from "../app/UpdateBanner.tsx";
import { useStore } from "../lib/store.ts";
import { IconButton } from "./controls.tsx";
import { useFocusOnArrival } from "./focus.ts";
import { soundOn } from "./sound.ts";
import { theme, toggleTheme } from "./theme.ts";

type PageProps = {
  /** The page's heading, shown in the bar. The home page has none there. */
  title?: string;
  className?: string;
  /** The page's own buttons in the bar. */
  actions?: ReactNode;
  children: ReactNode;
};

/** The frame of every page: the bar, the engine's progress and the main landmark. */
export function Page({ title, className, actions, children }: PageProps) {
  const [route] = useLocation();
  const audible = useStore(soundOn);

  useEffect(() => {
    document.title = title ? `${title} · tilenook` : "tilenook";
  }, [title]);

  useFocusOnArrival(route);

  return (
    <div className="page">
      <header className="bar">
        <Link href="/" className="brand" aria-label="tilenook home">
          <img src="icon.svg" alt="" width={28} height={28} />
          <span data-optional={title !== undefined}>tilenook</span>
        </Link>
        {title && <h1>{title}</h1>}
        <nav aria-label="Games">
          {GAMES.filter((game) => title && !route.startsWith(game.route)).map((game) => (
            <Link key={game.route} href={game.route}>
              {game.name}
            </Link>
          ))}
          <Link href="/stats" hidden={route === "/stats"}>
            Statistics
          </Link>
        </nav>
        {actions}
        <IconButton
          icon={audible ? Volume2 : VolumeX}
          label="Sound"
          role="switch"
          aria-checked={audible}
          onClick={() => soundOn.set(!audible)}
        />
        <ThemeButton />
        <EngineStatus />
        <StorageNotices />
        <UpdateBanner />
      </header>
      <main className={className} tabIndex={-1} aria-label={title}>
        {children}
      </main>
    </div>
  );
}

export function ThemeButton() {
  const dark = useStore(theme) === "dark";
  return (
    <IconButton
      icon={dark ? Sun : Moon}
      label={dark ? "Switch to the light theme" : "Switch to the dark theme"}
      onClick={toggleTheme}
    />
  );
}

type DeadEndProps = { title: string; message: string; children?: ReactNode };

/** A page with nothing to show but a way on. */
export function DeadEnd({ title, message, children }: DeadEndProps) {
  return (
    <Page title={title} className="dead-end">
      <img src="icon.svg" alt="" width={72} height={72} />
      <p role="status">{message}</p>
      {children}
    </Page>
  );
}
