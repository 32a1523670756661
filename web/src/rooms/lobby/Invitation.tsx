import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { SHORT_CODE_RENEWAL_MS } from "../../engine/generated/rooms.ts";
import { PUBLIC_URL } from "../../lib/address.ts";
import { newId } from "../../lib/ids.ts";
import { linkTo } from "../../play/roomRequests.ts";
import { LinkCard } from "../../ui/sharing/LinkCard.tsx";
import type { RoomWith } from "../context.ts";

/** The room's six digits, for its host. They outlive this page, and end when the room is locked. */
export function useShortCode({ connection, room, seat }: RoomWith<"locked">): string {
  const [digits, setDigits] = useState("");
  const [hosting, show] = [seat === room.host, !room.locked];
  useEffect(() => {
    if (!hosting) return;
    let isCurrent = true;
    const renew = async () => {
      const { result } = await connection.ask({ kind: "code", id: newId(), show });
      if (isCurrent && result) setDigits(result as string);
    };
    void renew();
    const timer = show ? setInterval(renew, SHORT_CODE_RENEWAL_MS) : undefined;
    return () => {
      isCurrent = false;
      clearInterval(timer);
      setDigits("");
    };
  }, [connection, hosting, show]);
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

type InvitationProps = RoomWith<"locked"> & { digits: string };

export function Invitation({ connection, room, seat, digits }: InvitationProps) {
  const hosting = seat === room.host;
  return (
    <>
      <h3>{room.locked ? t`The room is locked` : t`Invite with this link`}</h3>
      {hosting && !room.locked && <ShortCode digits={digits} />}
      <LinkCard link={linkTo(connection.code)} forGuest={!hosting} />
    </>
  );
}
