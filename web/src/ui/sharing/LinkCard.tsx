import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { encode } from "uqr";
import { worksOnlyHere } from "../../lib/address.ts";
import { Field } from "../controls/controls.tsx";
import { Share } from "./Share.tsx";

/** The most that a QR code holds. */
const LONGEST = 2953;

/** A guest is not told how to run the server. */
type LinkProps = { link: string; forGuest?: boolean };

/** A link to pass on: as text, through the share sheet, and as a QR code when it fits. */
export function LinkCard({ link, forGuest }: LinkProps) {
  return (
    <>
      {link.length <= LONGEST ? (
        <QrCode text={link} />
      ) : (
        <p className="soft">{t`This link is too long for a QR code.`}</p>
      )}
      <LinkField link={link} forGuest={forGuest} />
      <div className="cluster">
        <Share text={link} label={t`Share the link`} />
      </div>
    </>
  );
}

export function LinkField({ link, forGuest }: LinkProps) {
  const command = "tilenook serve --host 0.0.0.0";
  return (
    <>
      <Field
        label={t`Link`}
        dir="ltr"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      {worksOnlyHere(link) && !forGuest && (
        <details className="soft small-print">
          <summary>{t`This link opens only on this computer.`}</summary>
          <Trans>
            For one that works across your network, run <code>{command}</code>.
          </Trans>
        </details>
      )}
    </>
  );
}

export function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { ecc: "L", border: 4 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t`QR code of the link`}
    >
      <path d={dots.join("")} />
    </svg>
  );
}
