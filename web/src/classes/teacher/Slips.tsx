import { t } from "@lingui/core/macro";
import { Printer } from "lucide-react";
import { memo } from "react";
import { worksOnlyHere } from "../../lib/address.ts";
import { classLink } from "../../play/classRequests.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { LinkField, QrCode } from "../../ui/sharing/LinkCard.tsx";
import { onRegister, type Teaching } from "./context.ts";

const SlipCode = memo(QrCode);

/** Slips to cut out, ten to a page of A4 or Letter. `only` is a pupil's id. */
export function Slips({ connection, view, only }: Teaching & { only: string | null }) {
  const link = classLink(connection.code);
  const pupils = onRegister(view).filter(({ id }) => !only || `${id}` === only);
  return (
    <>
      <div className="stack unprinted">
        <div className="cluster">
          <Button primary onClick={() => print()}>
            <Printer /> {t`Print`}
          </Button>
          <p className="soft">{t`Give each pupil only their own slip: its code signs them in.`}</p>
        </div>
        {/* It says that the slips would lead nowhere, before they are printed. */}
        {worksOnlyHere(link) && <LinkField link={link} />}
      </div>
      <ul className="slips" aria-label={t`Slips`}>
        {pupils.map(({ id, name, code, scanned }) => (
          <li key={id}>
            <SlipCode text={`${link}#${scanned}`} />
            <div translate="no">
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <bdi>{view.name}</bdi>
            </div>
            <p>
              <small>{t`Your code`}</small>
              <bdi className="personal-code" translate="no">
                {code}
              </bdi>
            </p>
            <small className="slip-link" dir="ltr" translate="no">
              {link}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}
