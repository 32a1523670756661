import { plural } from "@lingui/core/macro";

export const pairCount = (count: number) => plural(count, { one: "# pair", other: "# pairs" });

/** Empty if there are none. */
export const repeatsText = (count: number) =>
  count > 0
    ? plural(count, { one: "# repeat is left out.", other: "# repeats are left out." })
    : "";
