import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { reloadNewestBuild } from "../../engine/updates.ts";
import { pupil } from "../../lib/whose.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { DeadEnd } from "../../ui/page/Page.tsx";

type GoodbyeProps = { code: string; message: string; title?: string; onHandOver?(): void };

/** Says why there is no way into a room or a class, and offers a way on. */
export function Goodbye({ code, message, title = t`Room`, onHandOver }: GoodbyeProps) {
  return (
    <DeadEnd title={title} message={message}>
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
