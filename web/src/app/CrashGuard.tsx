import { t } from "@lingui/core/macro";
import { Component, type ReactNode } from "react";
import { reloadIfUpgraded, reloadNewestBuild } from "../engine/updates.ts";
import { Button } from "../ui/controls/controls.tsx";
import { DeadEnd } from "../ui/page/Page.tsx";

type State = { crashed: boolean; stuck: boolean };

/** Stands in for a page that could not be fetched or drawn. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state = { crashed: false, stuck: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override componentDidCatch() {
    void reloadIfUpgraded().then((reloads) => this.setState({ stuck: !reloads }));
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    if (!this.state.stuck) return <DeadEnd title={t`Opening…`} message="" />;
    return (
      <DeadEnd title={t`Something broke`} message={t`This page could not be loaded.`}>
        <Button primary onClick={reloadNewestBuild}>
          {t`Reload`}
        </Button>
      </DeadEnd>
    );
  }
}
