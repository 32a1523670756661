import { t } from "@lingui/core/macro";
import { type ComponentType, useEffect, useEffectEvent } from "react";
import { showText } from "../../lib/notices.ts";
import { Store, useStore } from "../../lib/store.ts";

/** `preload` spares the wait where it is known that the part will be shown. */
export type OnDemand<Props> = ComponentType<Props> & { preload?(): void };

/**
 * A dialog or panel whose code comes when it is first shown. The page lives on meanwhile, and if
 * the code never comes. With React's `lazy`, it would stand still and then crash.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  const loaded = new Store<ComponentType<Props> | null>(null);
  const fetchPart = () => load().then((module) => loaded.set(module.default));

  // biome-ignore lint/correctness/noComponentHookFactories: each part is made once, as its module loads
  function Demanded(props: Props & { onClose?(): void }) {
    const Part = useStore(loaded);
    const giveUp = useEffectEvent(() => {
      showText(t`That could not be loaded. Check the connection, then reload the page.`);
      props.onClose?.();
    });
    useEffect(() => {
      if (!Part) fetchPart().catch(giveUp);
    }, [Part]);
    return Part && <Part {...props} />;
  }
  return Object.assign(Demanded, { preload: () => void fetchPart().catch(() => {}) });
}
