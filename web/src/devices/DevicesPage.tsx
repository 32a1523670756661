import "./devices.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { useFragment } from "../lib/address.ts";
import { HAS_SYNC } from "../sync/line.ts";
import { Page } from "../ui/page/Page.tsx";
import { Backups } from "./Backups.tsx";
import { DeletedThings } from "./DeletedThings.tsx";
import { Joining } from "./Joining.tsx";
import { KeyPanel } from "./KeyPanel.tsx";
import { Leaving } from "./Leaving.tsx";
import { SyncPanel } from "./SyncPanel.tsx";
import { WhatIsSent } from "./WhatIsSent.tsx";

export default function DevicesPage() {
  const fragment = useFragment();
  // A link's or a typed key, until its owner has said yes or no.
  const [offered, offer] = useState<string | null>(null);
  useEffect(() => {
    if (!fragment) return;
    offer(fragment);
    history.replaceState(history.state, "", location.pathname + location.search);
  }, [fragment]);

  if (HAS_SYNC && offered !== null)
    return (
      <Page title={t`Devices`} view="joining" className="sheet devices">
        <Joining key={offered} text={offered} onDone={() => offer(null)} />
      </Page>
    );
  return (
    <Page title={t`Devices`} className="sheet devices">
      {HAS_SYNC ? <SyncPanel /> : <Installing />}
      <Backups />
      <div className="folds">
        {HAS_SYNC && <KeyPanel onKey={offer} />}
        <DeletedThings />
        {HAS_SYNC && <WhatIsSent />}
        {HAS_SYNC && <Leaving />}
      </div>
    </Page>
  );
}

function Installing() {
  return (
    <section className="panel stack" aria-label={t`Install the app`}>
      <h2>{t`Install the app`}</h2>
      <p className="soft">
        {t`This site keeps no copy of your work. A browser is less likely to clear an installed app: choose “Install” or “Add to Home Screen” in its menu.`}
      </p>
    </section>
  );
}
