import { t } from "@lingui/core/macro";
import { type ComponentType, lazy, useEffect } from "react";
import { showText } from "../../lib/notices.ts";

type Closable = { onClose(): void };

function Missing({ onClose }: Closable) {
  useEffect(() => {
    showText(t`That could not be loaded. Check the connection, then reload the page.`);
    onClose();
  }, [onClose]);
  return null;
}

/** A dialog whose code comes when it is opened. If that fails, the page beneath it lives on. */
export function lazyDialog<Props extends Closable>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Missing })));
}
