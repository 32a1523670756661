import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { SHORT_CODE_RENEWAL_MS } from "../../engine/generated/rooms.ts";
import { PUBLIC_URL } from "../../lib/address.ts";
import { newId } from "../../lib/ids.ts";
import { linkTo } from "../../play/roomRequests.ts";
import { LinkCard } from "../../ui/sharing/LinkCard.tsx";
import type { Connection } from "../connection/connection.ts";
import type { RoomWith } from "../context.ts";

/** The room's six digits. They work only for as long as they are `shown`. */
export function useShortCode(connection: Connection, shown: boolean): string {
  const [digits, setDigits] = useState("");
  useEffect(() => {
    if (!shown) return;
    let isCurrent = true;
    const renew = async () => {
      const { result } = await connection.ask({ kind: "code", id: newId(), show: true });
      if (isCurrent && result) setDigits(result as string);
    };
    void renew();
    const timer = setInterval(renew, SHORT_CODE_RENEWAL_MS);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      setDigits("");
      void connection.ask({ kind: "code", id: newId(), show: false });
    };
  }, [connection, shown]);
  return digits;
}

/** Where to go, and what to type there. */
export function ShortCode({ digits }: { digits: string }) {
  return (
    <div className="short-code">
      <p>
        <span className="soft">{t`Go to`}</span>
        <strong dir="ltr">{PUBLIC_URL.replace(/^https?:\/\/|\/$/g, "")}</strong>
      </p>
      <p>
        <span className="soft" aria-hidden="true">{t`Room code`}</span>
        <output aria-label={t`Room code`} dir="ltr">
          {digits}
        </output>
      </p>
    </div>
  );
}

export function Invitation({ connection, room, seat }: RoomWith<"locked">) {
  const hosting = seat === room.host;
  const showsCode = hosting && !room.locked;
  const digits = useShortCode(connection, showsCode);
  return (
    <>
      <h3>{room.locked ? t`The room is locked` : t`Invite with this link`}</h3>
      {showsCode && <ShortCode digits={digits} />}
      <LinkCard link={linkTo(connection.code)} forGuest={!hosting} />
    </>
  );
}
