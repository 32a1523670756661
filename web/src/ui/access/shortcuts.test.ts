import { expect, test } from "vitest";
import { keyName } from "./shortcuts.ts";

test.each([
  [{ key: "т", code: "KeyN" }, "n"],
  [{ key: "Т", code: "KeyN", shiftKey: true }, "Shift+n"],
  [{ key: "لا", code: "KeyB" }, "b"],
  [{ key: "؟", code: "Slash", shiftKey: true }, "?"],
  [{ key: "٥", code: "Digit5" }, "5"],
  // Dvorak and AZERTY keep their own letters.
  [{ key: "n", code: "KeyL" }, "n"],
  [{ key: "é", code: "KeyW" }, "é"],
  [{ key: "n", code: "KeyN", isComposing: true }, ""],
  [{ key: "Process", code: "KeyN", keyCode: 229 }, ""],
])("%j is named %j", (event, name) => {
  expect(keyName({ shiftKey: false, isComposing: false, keyCode: 0, ...event })).toBe(name);
});
