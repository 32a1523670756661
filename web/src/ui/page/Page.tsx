import { t } from "@lingui/core/macro";
import { separator } from "../language/words.ts";
import "../controls/controls.css";
import "./panels.css";
import "./page.css";
import { Languages, Menu } from "lucide-react";
import { type ComponentType, type ReactNode, use, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { HAS_ROOMS } from "../../lib/address.ts";
import { announce } from "../access/announcer.tsx";
import { useFocusOnArrival } from "../access/focus.ts";
import { IconButton } from "../controls/controls.tsx";
import { dropSecondClick } from "../controls/doubleClick.ts";
import { FrameContext } from "./frameContext.ts";
import { onDemand } from "./onDemand.tsx";

const LanguageDialog = onDemand(() => import("../language/LanguageDialog.tsx"));
const MenuDialog = onDemand(() => import("./MenuDialog.tsx"));

type PageProps = {
  /** The page's heading, shown in the bar. The home page has none there. */
  title?: string;
  /** What the page belongs to. It stands before the heading, as the way back. */
  parent?: { href: string; label: string };
  /** Names what a route shows, if it has several views. Each starts at its top. */
  view?: string;
  className?: string;
  /** The page's own buttons in the bar. */
  actions?: ReactNode;
  children: ReactNode;
};

/** The address of the place that a route lies in. Statistics and Devices serve all three. */
function placeOf(route: string): string | undefined {
  if (/^\/(decks|write)/.test(route)) return "/decks";
  if (route.startsWith("/class")) return "/classes";
  return /^\/(stats|devices)/.test(route) ? undefined : "/";
}

/** The frame of every page: the bar and the main landmark. */
export function Page({ title, parent, view, className = "", actions, children }: PageProps) {
  const [route] = useLocation();
  const { banners, news, inClass, who } = use(FrameContext);
  const here = placeOf(route);
  const places = Object.entries({
    "/": t`Games`,
    "/decks": t({ message: "Words", context: "place" }),
    "/classes": t`Classes`,
  });
  const isSheet = !inClass && /^(sheet|home)/.test(className);

  useFocusOnArrival(view ? `${route} ${view}` : route);

  const tabTitle = title ? `${title}${separator()}tilenook` : "tilenook";
  useEffect(() => {
    // A screen reader names a page once, as it loads, and ours are drawn after that.
    if (tabTitle !== document.title && document.activeElement === document.body) announce(tabTitle);
    document.title = tabTitle;
  }, [tabTitle]);

  return (
    <div className="page" data-sheet={isSheet}>
      <header className="bar" data-aside={Boolean(parent || !here)}>
        <div className="bar-start">
          <Link href="/" className="brand" aria-label={t`tilenook home`}>
            <img src="icon.svg" alt="" width={28} height={28} />
            {!title && <span>tilenook</span>}
          </Link>
          <div className="bar-title">
            {parent && (
              <Link href={parent.href} dir="auto">
                {parent.label}
              </Link>
            )}
            {title && <h1>{title}</h1>}
          </div>
        </div>
        {!inClass && (
          <nav aria-label="tilenook">
            {places.slice(0, HAS_ROOMS ? 3 : 2).map(([href, label]) => (
              <Link key={href} href={href} aria-current={href === route ? "page" : href === here}>
                {label}
              </Link>
            ))}
          </nav>
        )}
        <div className="bar-end">
          {who}
          {actions}
          <LanguageButton />
          <Opener icon={Menu} label={t`Menu`} Dialog={MenuDialog} />
        </div>
        {banners}
      </header>
      <main className={className} tabIndex={-1} aria-label={title}>
        {children}
      </main>
      {!inClass && news}
    </div>
  );
}

type OpenerProps = { icon: typeof Menu; label: string; Dialog: ComponentType<{ onClose(): void }> };

function Opener({ Dialog, ...button }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton {...button} onClickCapture={dropSecondClick} onClick={() => setOpen(true)} />
      {open && <Dialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** It is never in the menu, where someone who cannot read the page would not find it. */
export function LanguageButton() {
  return <Opener icon={Languages} label={t`Language`} Dialog={LanguageDialog} />;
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
