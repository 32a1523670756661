import { t } from "@lingui/core/macro";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Page } from "../ui/page/Page.tsx";

type DrillPageProps = {
  view: string;
  heading: string;
  progress: ReactNode;
  idea: string;
  children: ReactNode;
};

/** What stands around the drills of a tutorial, or of the player's mistakes. */
export function DrillPage({ view, heading, progress, idea, children }: DrillPageProps) {
  return (
    <Page title={t`Minesweeper lessons`} view={view} className="sheet drill-page">
      <div className="drill-heading">
        <Link className="button icon" href="/learn" aria-label={t`All lessons`}>
          <ChevronLeft />
        </Link>
        <h2>{heading}</h2>
        {progress}
      </div>
      <p className="soft drill-idea">{idea}</p>
      {children}
    </Page>
  );
}
