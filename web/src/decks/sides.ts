/** The front and the back. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export const withSide = <Value>(both: [Value, Value], side: Side, value: Value): [Value, Value] =>
  side ? [both[0], value] : [value, both[1]];
