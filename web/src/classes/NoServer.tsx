import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { DeadEnd } from "../ui/page/Page.tsx";

export function NoServer() {
  return (
    <DeadEnd title={t`Classes`} message={t`Classes need a server, and this is a static site.`}>
      <Link className="button" href="/">{t`See the games`}</Link>
    </DeadEnd>
  );
}
