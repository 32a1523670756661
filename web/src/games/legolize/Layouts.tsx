/** Steps 1 and 2. The markup is in alphabetical order, and layouts.css alone moves it. */
import "./layouts.css";
import { brick } from "./brick.tsx";

function Layout({ name, blocks }: { name: string; blocks: string }) {
  return (
    <div className="layout-space" dir="ltr">
      <div className={name}>{[...blocks].map(brick)}</div>
    </div>
  );
}

export const StepOne = () => <Layout name="step-one" blocks="ABC" />;
export const StepTwo = () => <Layout name="step-two" blocks="ABCD" />;
