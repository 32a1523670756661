import { readdirSync, readFileSync } from "node:fs";
import { setupI18n } from "@lingui/core";
import { expect, test } from "vitest";
import { i18n } from "../src/ui/language/i18n.ts";
import { compileCatalogue } from "./catalogues.ts";

const LOCALES = new URL("../src/locales/", import.meta.url);

test.each(readdirSync(LOCALES).filter((name) => name.endsWith(".po")))(
  "every message of %s is filled in as Lingui would",
  (name) => {
    const messages = compileCatalogue(
      readFileSync(new URL(name, LOCALES), "utf8"),
      false,
      () => {},
    );
    const catalogue = { locale: name.replace(".po", ""), messages };
    const lingui = setupI18n();
    lingui.loadAndActivate(catalogue);
    i18n.loadAndActivate(catalogue);
    const differing = Object.entries(messages).flatMap(([id, message]) => {
      const names = [...JSON.stringify(message).matchAll(/\["(\w+)"/g)].map((found) => found[1]);
      return [0, 1, 2, 2500].flatMap((value) => {
        const values = Object.fromEntries(names.map((one) => [one, value]));
        return i18n._({ id, values }) === lingui._(id, values) ? [] : [message];
      });
    });
    expect(differing).toEqual([]);
  },
);
