import { t } from "@lingui/core/macro";
import { Component, type ReactNode } from "react";
import { Button } from "../ui/controls/controls.tsx";
import { DeadEnd } from "../ui/page/Page.tsx";

/** Stands in for a page that could not be fetched or drawn. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <DeadEnd title={t`Something broke`} message={t`This page could not be loaded.`}>
        <Button primary onClick={() => location.reload()}>
          {t`Reload`}
        </Button>
      </DeadEnd>
    );
  }
}
