import { t } from "@lingui/core/macro";
import "../controls/controls.css";
import "./panels.css";
import "./page.css";
import { Languages, Moon, Sun, Volume2, VolumeX } from "lucide-react";
import {
  createContext,
  lazy,
  type ReactNode,
  startTransition,
  use,
  useEffect,
  useState,
} from "react";
import { Link, useLocation } from "wouter";
import { useStore } from "../../lib/store.ts";
import { useFocusOnArrival } from "../access/focus.ts";
import { IconButton } from "../controls/controls.tsx";
import { soundOn } from "./sound.ts";
import { theme, toggleTheme } from "./theme.ts";

const LanguageDialog = lazy(() => import("../language/LanguageDialog.tsx"));

/** `who` says which pupil's page this is, and stands in place of the links. */
type Frame = {
  links: { href: string; label: string }[];
  banners: ReactNode;
  news?: ReactNode;
  who?: ReactNode;
};

/** What the app puts in the bar of every page. */
export const FrameContext = createContext<Frame>({ links: [], banners: null });

type PageProps = {
  /** The page's heading, shown in the bar. The home page has none there. */
  title?: string;
  /** Names what a route shows, if it has several views. Each starts at its top. */
  view?: string;
  className?: string;
  /** The page's own buttons in the bar. */
  actions?: ReactNode;
  children: ReactNode;
};

/** The frame of every page: the bar and the main landmark. */
export function Page({ title, view, className, actions, children }: PageProps) {
  const [route] = useLocation();
  const { links, banners, news, who } = use(FrameContext);
  const audible = useStore(soundOn);

  useEffect(() => {
    document.title = title ? `${title} · tilenook` : "tilenook";
  }, [title]);

  useFocusOnArrival(view ? `${route} ${view}` : route);

  return (
    <div className="page">
      <header className="bar">
        <Link href="/" className="brand" aria-label={t`tilenook home`}>
          <img src="icon.svg" alt="" width={28} height={28} />
          <span data-optional={title !== undefined}>tilenook</span>
        </Link>
        {title && <h1>{title}</h1>}
        {news}
        {who ?? (
          <nav aria-label={t`Games`}>
            {links
              .filter(({ href }) => title && !route.startsWith(href))
              .map(({ href, label }) => (
                <Link key={href} href={href}>
                  {label}
                </Link>
              ))}
            <Link href="/stats" hidden={route === "/stats"}>
              {t`Statistics`}
            </Link>
          </nav>
        )}
        {actions}
        <IconButton
          icon={audible ? Volume2 : VolumeX}
          label={t`Sound`}
          role="switch"
          aria-checked={audible}
          onClick={() => soundOn.set(!audible)}
        />
        <ThemeButton />
        <LanguageButton />
        {banners}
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
      label={dark ? t`Switch to the light theme` : t`Switch to the dark theme`}
      onClick={toggleTheme}
    />
  );
}

export function LanguageButton() {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <IconButton
        icon={Languages}
        label={t`Language`}
        onClick={() => startTransition(() => setChoosing(true))}
      />
      {choosing && <LanguageDialog onClose={() => setChoosing(false)} />}
    </>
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
