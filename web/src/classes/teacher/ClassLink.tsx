import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { classLink } from "../../play/classRequests.ts";
import { Switch } from "../../ui/controls/controls.tsx";
import { LinkCard, LinkField } from "../../ui/sharing/LinkCard.tsx";
import { Share } from "../../ui/sharing/Share.tsx";
import type { Teaching } from "./context.ts";

/** The one link that pupils need. */
export function ClassLink({ connection, view }: Teaching) {
  const link = classLink(connection.code);
  if (view.admits === "code")
    return (
      <section className="panel stack">
        <h3>{t`How pupils join`}</h3>
        <p className="soft">
          {t`Post this link once: it lasts all year. Each pupil enters their own code there, or scans their slip.`}
        </p>
        <LinkField link={link} />
        <div className="cluster">
          <Share text={link} label={t`Share the link`} />
          <Link href={`/class/${connection.code}/as/pupil`}>{t`Try it as a pupil`}</Link>
        </div>
      </section>
    );
  return (
    <section className="panel stack">
      <h3>{t`Give pupils this link`}</h3>
      <LinkCard link={link} />
      <Switch
        label={t`Take no new names`}
        on={view.locked}
        onChange={(on) => connection.command({ kind: "lock", on })}
      />
    </section>
  );
}
