import "./game.css";
import { type ReactNode, type Ref, useLayoutEffect, useRef } from "react";
import { announce, isBehindDialog } from "../ui/announcer.tsx";
import { Button, takeFocus } from "../ui/controls.tsx";
import { Page } from "../ui/Page.tsx";

export type GameLayoutProps = {
  title: string;
  actions?: ReactNode;
  levels: ReactNode;
  counters: ReactNode;
  /** The result or a notice. It has its own place under the board, and never covers it. */
  message: ReactNode;
  tools: ReactNode;
  /** Receives an element that is as large as the board may be. */
  roomRef?: Ref<HTMLDivElement>;
  /** Given while the game is paused, which hides the board. */
  onResume?: false | (() => void);
  children: ReactNode;
};

/** Fits a game to the window: controls above and below on a phone, in a side rail on a desktop. */
export function GameLayout(props: GameLayoutProps) {
  return (
    <Page title={props.title} className="game" actions={props.actions}>
      <div className="game-levels">{props.levels}</div>
      <div className="game-stage" data-paused={Boolean(props.onResume)}>
        <div className="game-room" ref={props.roomRef} />
        <div className="game-counters">{props.counters}</div>
        {props.children}
        {props.onResume && (
          <div className="game-pause">
            <h2>Paused</h2>
            <Button ref={takeFocus} primary onClick={props.onResume}>
              Resume
            </Button>
          </div>
        )}
        <div className="game-message">{props.message}</div>
      </div>
      <div className="game-tools">{props.tools}</div>
    </Page>
  );
}

/** Always in the page, since a live region that arrives with its text is not spoken. */
export function ResultLine({ status, children }: { status: string; children: ReactNode }) {
  const line = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new status brings new words
  useLayoutEffect(() => {
    const words = line.current?.querySelector("p")?.textContent;
    if (words && isBehindDialog()) announce(words);
  }, [status]);
  return (
    <div ref={line} className="result" role="status" aria-label="Result" data-status={status}>
      {children}
    </div>
  );
}
