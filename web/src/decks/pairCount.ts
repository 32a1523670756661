import { plural } from "@lingui/core/macro";

export const pairCount = (count: number) => plural(count, { one: "# pair", other: "# pairs" });
