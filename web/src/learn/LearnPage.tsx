import "./learn.css";
import { t } from "@lingui/core/macro";
import { useSearchParams } from "wouter";
import { useWarmUp } from "../engine/warmUp.ts";
import { Page } from "../ui/page/Page.tsx";
import { MistakesPanel } from "./MistakesPanel.tsx";
import { Practice, ReplayPractice } from "./Practice.tsx";
import { TutorialList } from "./TutorialList.tsx";
import { TutorialView } from "./TutorialView.tsx";
import { TUTORIALS } from "./tutorials.ts";

/** The list of tutorials, or one tutorial, or the player's own mistakes, as the address says. */
export default function LearnPage() {
  const [query] = useSearchParams();
  const tutorial = TUTORIALS.find(({ id }) => id === query.get("lesson"));
  const topic = query.get("mistakes");
  useWarmUp();

  if (tutorial) return <TutorialView key={tutorial.id} tutorial={tutorial} />;
  if (topic === "replay") return <ReplayPractice />;
  if (topic !== null) return <Practice key={topic} topic={topic} />;
  return (
    <Page
      title={t({ message: "Lessons", context: "Minesweeper" })}
      parent={{ href: "/mines", label: t`Minesweeper` }}
      className="sheet learn"
    >
      {query.has("lesson") && (
        <p className="problem" role="alert">
          {t`There is no such lesson. Choose one of these.`}
        </p>
      )}
      <TutorialList />
      <MistakesPanel />
    </Page>
  );
}
