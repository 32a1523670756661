import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { useNotice } from "../../ui/controls/notice.tsx";
import type { Connection } from "./connection.ts";

const SHOWN_MS = 15_000;

/** Moves wait in the page while the server is away. After a reload, this says that they are gone. */
export function useLostMoves(connection: Connection) {
  const [notice, show] = useNotice();
  useEffect(() => {
    const key = `tilenook-unsent:${connection.code}`;
    function note(): void {
      try {
        if (connection.hasUnansweredMove) sessionStorage.setItem(key, "true");
      } catch {
        // Without storage the seat is lost too, and the name is asked for again.
      }
    }
    try {
      if (sessionStorage.getItem(key))
        show(t`Your last moves may not have reached the server. The board shows all that did.`);
    } catch {}
    const stop = connection.online.subscribe(() => {
      if (!connection.online.get()) return;
      try {
        sessionStorage.removeItem(key);
      } catch {}
      setTimeout(show, SHOWN_MS);
    });
    addEventListener("pagehide", note);
    return () => {
      stop();
      removeEventListener("pagehide", note);
    };
  }, [connection, show]);
  return notice;
}
