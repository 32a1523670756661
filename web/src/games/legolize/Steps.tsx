import "./steps.css";
import { msg, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { say } from "../../ui/language/language.ts";
import { AuthorHeading } from "./AuthorHeading.tsx";
import { StepOne, StepTwo } from "./Layouts.tsx";
import { StepThree } from "./StepThree.tsx";

const STEPS = [
  {
    number: 1,
    route: "/legolize/1",
    task: msg`Three blocks, three layouts. Narrow the window past 600 and 400 px.`,
    Blocks: StepOne,
  },
  {
    number: 2,
    route: "/legolize/2",
    task: msg`A banner over three columns. Under 600 px they stack as A, C, D, B.`,
    Blocks: StepTwo,
  },
  {
    number: 3,
    route: "/legolize/3",
    task: msg`Three or more alike on one line light up. Resize the window to change the lines.`,
    Blocks: StepThree,
  },
];

const stepName = (number: number) => t`Step ${number}`;

/** Step 4: the other three as tabs, each with its own address. `children` go in the top bar. */
export function Steps({ children }: { children?: ReactNode }) {
  const [address] = useLocation();
  const step = STEPS.find(({ route }) => address.replace(/\/$/, "") === route);
  if (!step) return <Redirect to="/legolize/1" replace />;
  return (
    <>
      <header className="steps-bar">
        <AuthorHeading step={step.number} />
        <div className="cluster">{children}</div>
        <nav aria-label={t`Steps`}>
          {STEPS.map(({ number, route }) => (
            <Link key={route} href={route} aria-current={route === step.route ? "page" : undefined}>
              {stepName(number)}
            </Link>
          ))}
        </nav>
      </header>
      <main className="steps" tabIndex={-1} aria-label={stepName(step.number)}>
        <p className="steps-task">{say(step.task)}</p>
        <step.Blocks />
      </main>
    </>
  );
}
