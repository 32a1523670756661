/** Steps 1 and 2. The markup is in alphabetical order, and layouts.css alone moves it. */
import "./layouts.css";

function Layout({ name, blocks }: { name: string; blocks: string }) {
  return (
    <div className="layout-space" dir="ltr">
      <div className={name}>
        {[...blocks].map((letter) => (
          <div key={letter} className={`brick class-${letter}`} data-block={letter}>
            {letter}
          </div>
        ))}
      </div>
    </div>
  );
}

export const StepOne = () => <Layout name="step-one" blocks="ABC" />;
export const StepTwo = () => <Layout name="step-two" blocks="ABCD" />;
