import { useCallback, useState } from "react";
import { messageOf } from "../language/words.ts";

type Notice = { text: string; id: number };

/** A message about the last thing that the player tried, and the function that sets or clears it. */
export function useNotice() {
  const [notice, setNotice] = useState<Notice | null>(null);
  const show = useCallback((textOrError?: unknown) => {
    const text = messageOf(textOrError ?? "");
    setNotice((last) => (text ? { text, id: (last?.id ?? 0) + 1 } : null));
  }, []);
  // A new key makes a new element, so that the same alert is spoken again.
  const element = notice && (
    <p key={notice.id} className="problem" role="alert">
      {notice.text}
    </p>
  );
  return [element, show] as const;
}
