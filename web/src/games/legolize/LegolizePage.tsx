import { House } from "lucide-react";
import { Link } from "wouter";
import { ThemeButton } from "../../shell/Page.tsx";
import { Steps } from "./Steps.tsx";

/** The steps inside the app. */
export default function LegolizePage() {
  return (
    <Steps>
      <Link href="/" className="button icon" aria-label="tilenook home" title="tilenook home">
        <House />
      </Link>
      <ThemeButton />
    </Steps>
  );
}
