import { t } from "@lingui/core/macro";
import { Moon, Sun } from "lucide-react";
import { useStore } from "../../lib/store.ts";
import { Button, IconButton } from "../controls/controls.tsx";
import { theme, toggleTheme } from "./theme.ts";

export function ThemeButton({ worded }: { worded?: boolean }) {
  const dark = useStore(theme) === "dark";
  const Icon = dark ? Sun : Moon;
  const label = dark ? t`Switch to the light theme` : t`Switch to the dark theme`;
  if (!worded) return <IconButton icon={Icon} label={label} onClick={toggleTheme} />;
  return (
    <Button onClick={toggleTheme}>
      <Icon /> {label}
    </Button>
  );
}
