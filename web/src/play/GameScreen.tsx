import { createContext, type ReactNode, use } from "react";
import { useSignal, useStore } from "../lib/store.ts";
import { announce } from "../ui/access/announcer.tsx";
import { useBoardKeepsKeys } from "../ui/access/focus.ts";
import { useNotice } from "../ui/controls/notice.tsx";
import { Page } from "../ui/page/Page.tsx";
import type { GameTypes } from "./client.ts";
import type { AnyClient, GameModule, ViewProps } from "./module.ts";

/** What solo play, a replay or a room puts around a game. */
type Surroundings = {
  title: string;
  /** Buttons in the top bar. */
  actions?: ReactNode;
  /** What stands above the board, or in the side rail. */
  above?: ReactNode;
  /** Replaces the game's own line under the board. */
  message?: ReactNode;
  /** Replaces the game's words for a win, for a racer who has not come first. */
  finish?: string;
  /** Buttons that follow the game's own, and then panels and dialogs. */
  tools?: ReactNode;
  panels?: ReactNode;
  /** Says, in place of that line, what the game is waiting for. */
  loading?: ReactNode;
  onNewGame?: () => void;
  onPause?: () => void;
  /** Given while the game is paused, which hides the board. */
  onResume?: false | (() => void);
};

type Screen = Surroundings & {
  stalled?: boolean;
  notice: ReactNode;
  showNotice(text?: string): void;
};

const ScreenContext = createContext<Screen>({ title: "", notice: null, showNotice() {} });

/** For a game's components: the surroundings, and the notice under the board. */
export const useScreen = () => use(ScreenContext);

type GameScreenProps<Game extends GameTypes> = Surroundings &
  Omit<ViewProps<Game>, "model"> & { module: GameModule<Game> };

/** Draws any game, and shows or speaks the refusals of its moves. */
export function GameScreen<Game extends GameTypes>(props: GameScreenProps<Game>) {
  const { module, client, playable, helps, players, solo, nextFact, past, ...surroundings } = props;
  const model = useStore(client.model);
  const stalled = useStore(client.stalled);
  const [notice, showNotice] = useNotice();

  useBoardKeepsKeys(playable);
  useSignal(client.refusals, (refusal) => {
    const routine = refusal && module.isRoutine?.(refusal.code);
    showNotice(routine ? undefined : refusal?.message);
    if (routine) announce(refusal.message);
  });

  if (model === null) {
    return (
      <Unready client={client} title={surroundings.title}>
        {notice ?? surroundings.loading}
      </Unready>
    );
  }
  return (
    <ScreenContext value={{ ...surroundings, stalled, notice, showNotice }}>
      <module.View {...{ client, model, playable, helps, players, solo, nextFact, past }} />
    </ScreenContext>
  );
}

type UnreadyProps = { client: AnyClient; title: string; children: ReactNode };

/** Draws nothing while a save is read, but a page if the game has no preview and must wait. */
function Unready({ client, title, children }: UnreadyProps) {
  if (!useStore(client.waiting)) return null;
  return (
    <Page title={title} className="dead-end">
      {children}
    </Page>
  );
}
