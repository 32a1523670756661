import "./teacher.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { HAS_ROOMS } from "../../lib/address.ts";
import { createClass } from "../../play/classRequests.ts";
import { KeyList } from "../../rooms/entrance/KeyList.tsx";
import { keepClassKey } from "../../storage/classKeys.ts";
import { newToken } from "../../storage/seats.ts";
import { KeepSafe } from "../../sync/KeepSafe.tsx";
import { Button } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { dateTime } from "../../ui/language/words.ts";
import { Page } from "../../ui/page/Page.tsx";
import { NoServer } from "../NoServer.tsx";
import { FormDialog } from "./FormDialog.tsx";
import { useNamedClasses } from "./MyClasses.tsx";
import { ClassNameField, NamesBox } from "./NamesBox.tsx";

const CLASSES_SHOWN = 30;

export default function ClassesPage() {
  const classes = useNamedClasses();
  const [, navigate] = useLocation();
  const [making, setMaking] = useState(false);
  // These outlast the dialog, so that closing it by mistake loses no list.
  const [name, setName] = useState("");
  const [pupils, setPupils] = useState("");
  const [token] = useState(newToken);
  if (!HAS_ROOMS) return <NoServer />;

  const listed = classes.map(({ code, ...key }) => ({
    href: `/class/${code}`,
    name: key.title,
    detail: dateTime(key.made),
    away: key.away,
    setAway: (away: boolean) => keepClassKey(code, { ...key, away }),
  }));
  const create = async () => navigate(`/class/${await createClass(token, name.trim(), pupils)}`);

  return (
    <Page title={t`Classes`} className="sheet classes">
      <section className="panel stack" aria-label={t`My classes`}>
        <div className="heading-row">
          <h2>{t`My classes`}</h2>
          <Button primary onClickCapture={dropSecondClick} onClick={() => setMaking(true)}>
            <Plus /> {t`New class`}
          </Button>
        </div>
        {classes.length === 0 && (
          <p>
            {t`Paste your pupils’ names once. Each gets a code that works on any device, and you get a markbook that shows who has done what. Nobody needs an account.`}
          </p>
        )}
        <KeyList all={listed} atFirst={CLASSES_SHOWN} />
      </section>
      <p className="soft">
        <Trans>
          This browser holds the keys to your classes. To open them on another computer, or if this
          one is lost, <Link href="/devices">link a device or print your recovery key</Link>.
        </Trans>
      </p>
      {classes.length > 0 && <KeepSafe />}
      {making && (
        <FormDialog
          title={t`New class`}
          action={t`Create`}
          onSubmit={create}
          onClose={() => setMaking(false)}
        >
          <ClassNameField data-first-focus value={name} onChange={(e) => setName(e.target.value)} />
          <NamesBox text={pupils} onChange={setPupils} />
        </FormDialog>
      )}
    </Page>
  );
}
