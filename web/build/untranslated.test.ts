import { expect, test } from "vitest";
import { untranslated } from "./untranslated.ts";

test.each([
  ["() => <p>Hello</p>", 1],
  ['() => <p title="Hello" className="soft" />', 1],
  ["() => <p><Trans>Hello <b>you</b></Trans> again</p>", 1],
  ["const A = () => t`One`; const B = t`Two`;", 1],
  ["() => <p title={t`Hello`}>{t`Hello`} · tilenook</p>", 0],
  ["const A = msg`One`;", 0],
])("%s has %i faults", (source, count) => {
  expect(untranslated("page.tsx", source)).toHaveLength(count);
});
