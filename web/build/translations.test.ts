import { expect, test } from "vitest";
import { translationFaults } from "./translations.ts";

const MINES = "{n, plural, one {# mine} other {# mines}}";

test.each([
  ["de", "Hi {name}", "Hallo {name}", undefined],
  ["de", "Hi {name}", "", "is missing"],
  ["de", "Hi {name}", "Hallo {name", "is not a valid ICU message"],
  ["de", "Hi {name}", "Hallo {Name}", 'has "{Name}" where the English has "{name}"'],
  ["de", "<0>Hi</0>", "Hallo", 'has "" where'],
  ["de", "{x, select, a {A} other {B}}", "{x, select, other {B}}", "has other cases"],
  ["ru", MINES, "{n, plural, one {# мина} other {# мин}}", 'lacks the plural form "few"'],
  ["ja", MINES, "地雷{n, number}個", undefined],
])("%s: %s as %s", (locale, english, translation, fault) => {
  const faults = translationFaults(`msgid "${english}"\nmsgstr "${translation}"`, locale);
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});
