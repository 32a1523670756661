import { t } from "@lingui/core/macro";
import { reloadNewestBuild, updateReady } from "../engine/updates.ts";
import { useStore } from "../lib/store.ts";
import { Button } from "../ui/controls/controls.tsx";

export function UpdateBanner() {
  if (!useStore(updateReady)) return null;
  return (
    <div className="banner" role="status" aria-label={t`Update`}>
      <p>{t`A new version is ready. Your game will be kept.`}</p>
      <Button primary onClick={reloadNewestBuild}>
        {t`Update`}
      </Button>
      <Button onClick={() => updateReady.set(false)}>{t`Later`}</Button>
    </div>
  );
}
