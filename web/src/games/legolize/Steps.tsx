import "./steps.css";
import type { ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { AuthorHeading } from "./AuthorHeading.tsx";
import { StepOne, StepTwo } from "./Layouts.tsx";
import { StepThree } from "./StepThree.tsx";

const STEPS = [
  {
    name: "Step 1",
    route: "/legolize/1",
    task: "Three blocks, three layouts. Narrow the window past 600 and 400 px.",
    Blocks: StepOne,
  },
  {
    name: "Step 2",
    route: "/legolize/2",
    task: "A banner over three columns. Under 600 px they stack as A, C, D, B.",
    Blocks: StepTwo,
  },
  {
    name: "Step 3",
    route: "/legolize/3",
    task: "Three or more alike on one line light up. Resize the window to change the lines.",
    Blocks: StepThree,
  },
];

/** Step 4: the other three as tabs, each with its own address. `children` go in the top bar. */
export function Steps({ children }: { children?: ReactNode }) {
  const [address] = useLocation();
  const step = STEPS.find(({ route }) => address.replace(/\/$/, "") === route);
  if (!step) return <Redirect to="/legolize/1" replace />;
  return (
    <>
      <header className="steps-bar">
        <AuthorHeading step={step.name} />
        <div className="cluster">{children}</div>
        <nav aria-label="Steps">
          {STEPS.map(({ name, route }) => (
            <Link key={route} href={route} aria-current={route === step.route ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
      </header>
      <main className="steps" tabIndex={-1} aria-label={step.name}>
        <p className="steps-task">{step.task}</p>
        <step.Blocks />
      </main>
    </>
  );
}
