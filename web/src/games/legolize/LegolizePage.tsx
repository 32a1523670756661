import { t } from "@lingui/core/macro";
import { House } from "lucide-react";
import { use } from "react";
import { Link } from "wouter";
import { useFocusOnArrival } from "../../ui/access/focus.ts";
import { FrameContext } from "../../ui/page/frameContext.ts";
import { LanguageButton } from "../../ui/page/Page.tsx";
import { ThemeButton } from "../../ui/page/ThemeButton.tsx";
import { Steps } from "./Steps.tsx";

/** The steps inside the app. */
export default function LegolizePage() {
  useFocusOnArrival("/legolize");
  return (
    <Steps>
      <Link href="/" className="button icon" aria-label={t`tilenook home`} title={t`tilenook home`}>
        <House />
      </Link>
      <ThemeButton />
      <LanguageButton />
      <div className="floating-banners">{use(FrameContext).banners}</div>
    </Steps>
  );
}
