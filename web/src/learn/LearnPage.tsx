import "./learn.css";
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { engine } from "../engine/engine.ts";
import { Page } from "../ui/page/Page.tsx";
import { LessonList } from "./LessonList.tsx";
import { LessonView } from "./LessonView.tsx";
import { LESSONS } from "./lessons.ts";
import { MistakesPanel } from "./MistakesPanel.tsx";
import { Practice } from "./Practice.tsx";

/** The list of lessons, or one lesson, or the player's own mistakes, as the address says. */
export default function LearnPage() {
  const [query] = useSearchParams();
  const lesson = LESSONS.find(({ id }) => id === query.get("lesson"));
  const topic = query.get("mistakes");
  useEffect(() => engine.warmUp(), []);

  if (lesson) return <LessonView key={lesson.id} lesson={lesson} />;
  if (topic !== null) return <Practice key={topic} topic={topic} />;
  return (
    <Page title={t`Learn`} className="sheet learn">
      {query.has("lesson") && (
        <p className="problem" role="alert">
          {t`There is no such lesson. Choose one of these.`}
        </p>
      )}
      <LessonList />
      <MistakesPanel />
    </Page>
  );
}
