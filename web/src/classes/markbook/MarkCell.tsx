import { t } from "@lingui/core/macro";
import { memo } from "react";
import type { Mark } from "../../engine/generated/classes.ts";
import { useStore } from "../../lib/store.ts";
import { markText } from "../../rooms/homework/wording.ts";
import { language } from "../../ui/language/i18n.ts";
import { numeral } from "../../ui/language/words.ts";
import { share } from "./marks.ts";

const HIGH = 0.8;
const LOW = 0.5;

type Props = { mark: Mark | undefined; pastDue: boolean };

/** How one pupil stands with one piece of work. The words say all that its colour does. */
export const MarkCell = memo(function MarkCell({ mark, pastDue }: Props) {
  useStore(language);
  if (!mark?.done)
    return (
      <td className="mark" data-standing={pastDue ? "owed" : mark ? "under-way" : "open"}>
        {!mark ? t`Not started` : pastDue ? t`Not finished` : t`Under way`}{" "}
        {mark && <small>{t`${{ answered: numeral(mark.answered) }} answered`}</small>}
      </td>
    );
  const standing = share(mark) >= HIGH ? "high" : share(mark) < LOW ? "low" : "middling";
  return (
    <td className="mark" data-standing={standing}>
      <b dir="ltr">{markText(mark.right, mark.out_of)}</b>{" "}
      {mark.late && <small className="late">{t`Late`}</small>}
    </td>
  );
});
