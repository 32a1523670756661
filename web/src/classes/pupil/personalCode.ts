const LONGEST_WRITTEN = 20;

/** Whether what follows the # in a class's link is a slip's code. A colleague's key is longer. */
export const isPersonalCode = (fragment: string) =>
  fragment.length > 0 && fragment.length <= LONGEST_WRITTEN;
