import "./language.css";
import { t } from "@lingui/core/macro";
import { useStore } from "../../lib/store.ts";
import { Button } from "../controls/controls.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { useNotice } from "../controls/notice.tsx";
import { language } from "./i18n.ts";
import { browserLanguage, chooseLanguage, LANGUAGES } from "./startLanguage.ts";

/** Such as "Deutsch": someone lost in another language must still find their own. */
function nativeName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export default function LanguageDialog({ onClose }: { onClose(): void }) {
  const current = useStore(language);
  const [problem, showProblem] = useNotice();

  // Choosing the browser's own language goes back to following the browser.
  const choose = (tag: string) =>
    chooseLanguage(tag === browserLanguage() ? null : tag).then(onClose, () =>
      showProblem(
        t`That language could not be fetched. When you are online, reload the page and choose it again.`,
      ),
    );

  return (
    <Dialog title={t`Language`} onClose={onClose}>
      <div className="languages">
        {LANGUAGES.map((tag) => (
          <Button key={tag} lang={tag} aria-pressed={tag === current} onClick={() => choose(tag)}>
            {nativeName(tag)}
          </Button>
        ))}
      </div>
      {problem}
    </Dialog>
  );
}
