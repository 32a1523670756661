import { msg, t } from "@lingui/core/macro";
import { engine } from "../engine/engine.ts";
import { standIn } from "../engine/standIn.ts";
import { useStore } from "../lib/store.ts";
import { Button } from "../ui/controls/controls.tsx";
import { say } from "../ui/language/language.ts";

const CAUSES = {
  unsupported: msg`This browser has WebAssembly or workers switched off.`,
  "not-loaded": msg`It could not be fetched or started.`,
  crashed: msg`It keeps stopping.`,
};

/** A bar while the engine loads, and an error with a retry if it cannot. */
export function EngineStatus() {
  const status = useStore(engine.status);
  // A screen reader would call out bare percentages. It is told when a move has to wait.
  if (status.phase === "loading")
    return <progress className="engine-bar" aria-hidden="true" value={status.done} />;
  // Where the server plays in its place and a retry cannot help, there is nothing to say.
  if (status.phase !== "failed" || (standIn && status.cause === "unsupported")) return null;
  return (
    <div className="banner alarming" role="alert">
      <p>
        <strong>{t`The game engine could not run.`}</strong> {say(CAUSES[status.cause])}{" "}
        {standIn && t`Meanwhile, the server runs the built-in games.`}
      </p>
      <Button primary onClick={() => engine.restart()}>
        {t`Retry`}
      </Button>
    </div>
  );
}
