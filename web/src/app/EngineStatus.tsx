import { engine } from "../engine/engine.ts";
import { useStore } from "../lib/store.ts";
import { Button } from "../ui/controls.tsx";

/** A bar while the engine loads, and an error with a retry if it cannot. */
export function EngineStatus() {
  const status = useStore(engine.status);
  if (status.phase === "loading") {
    return <progress className="engine-bar" aria-label="Loading the engine" value={status.done} />;
  }
  if (status.phase !== "failed") return null;
  return (
    <div className="banner alarming" role="alert">
      <p>
        <strong>The game engine could not run.</strong> {status.reason}
      </p>
      <Button primary onClick={() => engine.restart()}>
        Retry
      </Button>
    </div>
  );
}
