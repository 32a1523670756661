import "./game.css";
import { t } from "@lingui/core/macro";
import { type LucideIcon, RotateCcw } from "lucide-react";
import { createContext, type ReactNode, type Ref, use, useLayoutEffect, useRef } from "react";
import { announce, isBehindDialog } from "../ui/access/announcer.tsx";
import { Button, ToolButton, takeFocus } from "../ui/controls/controls.tsx";
import { Page } from "../ui/page/Page.tsx";
import { useScreen } from "./GameScreen.tsx";

/** `pressed` is given for one that switches something on and off. */
export type Tool = { icon: LucideIcon; label: string; pressed?: boolean; onClick(): void };

const MoreContext = createContext<Tool[]>([]);

type GameLayoutProps = {
  className?: string;
  counters: ReactNode;
  /** The result, or how the game stands. It has its own place under the board. */
  message: ReactNode;
  /** What comes before the game's buttons, the buttons, and what follows them. */
  switches?: ReactNode;
  buttons?: ReactNode;
  panels?: ReactNode;
  /** The tools that wait in the More dialog. */
  more?: Tool[];
  /** Receives an element that is as large as the board may be. */
  spaceRef?: Ref<HTMLDivElement>;
  /** The board. */
  children: ReactNode;
};

/** Fits a game to the window: controls above and below on a phone, in a side rail on a desktop. */
export function GameLayout(game: GameLayoutProps) {
  const screen = useScreen();
  return (
    <Page title={screen.title} className={`game ${game.className ?? ""}`} actions={screen.actions}>
      <div className="game-levels">{screen.above}</div>
      <div className="game-stage" data-paused={Boolean(screen.onResume || screen.stalled)}>
        <div className="game-space" ref={game.spaceRef} />
        <div className="game-counters">{game.counters}</div>
        {game.children}
        {screen.onResume && (
          <div className="game-pause">
            <h2>{t`Paused`}</h2>
            <Button ref={takeFocus} primary onClick={screen.onResume}>
              {t`Resume`}
            </Button>
          </div>
        )}
        {screen.stalled && !screen.onResume && (
          <div className="game-pause">
            <h2 ref={takeFocus} tabIndex={-1}>{t`Paused`}</h2>
            {screen.loading}
          </div>
        )}
        <div className="game-message">
          {screen.notice ?? (!screen.stalled && screen.loading)}
          {screen.message ?? game.message}
        </div>
      </div>
      <div className="game-tools">
        {game.switches}
        <MoreContext value={game.more ?? []}>
          <div className="cluster">
            {game.buttons}
            {screen.tools}
          </div>
          {screen.panels}
        </MoreContext>
        {game.panels}
      </div>
    </Page>
  );
}

/** The game's own buttons in the More dialog. Each closes it, to show what it did. */
export function MoreButtons({ onClose }: { onClose(): void }) {
  return use(MoreContext).map(({ icon: Icon, label, pressed, onClick }) => (
    <Button
      key={label}
      aria-pressed={pressed}
      onClick={() => {
        onClose();
        onClick();
      }}
    >
      <Icon /> {label}
    </Button>
  ));
}

/** It is drawn only in solo play. `compact` shortens its label on a narrow screen. */
export function NewGameButton({ compact, quiet }: { compact?: boolean; quiet?: boolean }) {
  const { onNewGame } = useScreen();
  if (!onNewGame) return null;
  if (compact) {
    const short = t({ message: "New", comment: "Short for New game." });
    return (
      <ToolButton
        primary={!quiet}
        icon={RotateCcw}
        label={t`New game`}
        short={short}
        onClick={onNewGame}
      />
    );
  }
  return (
    <Button primary onClick={onNewGame}>
      <RotateCcw /> {t`New game`}
    </Button>
  );
}

/**
 * Always in the page, since a live region that arrives with its text is not spoken. Stress words
 * in it with `b`: Orca reads a `strong` once in its sentence, and once alone.
 */
export function ResultLine({ status, children }: { status: string; children: ReactNode }) {
  const line = useRef<HTMLDivElement>(null);
  const { finish } = useScreen();
  const finished = children && status !== "lost" && finish;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new status brings new words
  useLayoutEffect(() => {
    const words = line.current?.querySelector("p")?.textContent;
    if (words && isBehindDialog()) announce(words);
  }, [status, finished]);
  return (
    <div
      ref={line}
      className="result"
      role="status"
      aria-label={t`Result`}
      aria-atomic="false"
      data-status={status}
    >
      {finished ? <p>{finished}</p> : children}
    </div>
  );
}
