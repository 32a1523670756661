import { t } from "@lingui/core/macro";
import type { GameClient } from "../../../play/client.ts";
import { Switch } from "../../../ui/controls/controls.tsx";
import type { MinesGame } from "../model.ts";

export function SupermanSwitch({ client, on }: { client: GameClient<MinesGame>; on: boolean }) {
  const toggle = () =>
    client.play(({ standing }) => ({ kind: "superman", on: !standing.superman }));
  return <Switch label={t`Superman`} on={on} onChange={toggle} />;
}
