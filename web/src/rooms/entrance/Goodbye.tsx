import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { reloadNewestBuild } from "../../engine/offline.ts";
import { pupil } from "../../lib/whose.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { DeadEnd } from "../../ui/page/Page.tsx";

type GoodbyeProps = { code: string; message: string; onHandOver?(): void };

/** Says why there is no way into a room, and offers a way on. */
export function Goodbye({ code, message, onHandOver }: GoodbyeProps) {
  return (
    <DeadEnd title={t`Room`} message={message}>
      {["outdated", "internal-error"].includes(code) && (
        <Button primary onClick={reloadNewestBuild}>
          {code === "outdated" ? t`Update` : t`Reload`}
        </Button>
      )}
      {onHandOver && ["removed", "left"].includes(code) && (
        <>
          <Button primary onClick={() => location.reload()}>{t`Join again`}</Button>
          {!pupil && <Button onClick={onHandOver}>{t`Join as someone else`}</Button>}
        </>
      )}
      <Link className="button" href="/">
        {pupil ? t`My homework` : t`See the games`}
      </Link>
    </DeadEnd>
  );
}
