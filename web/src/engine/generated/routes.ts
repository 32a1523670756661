// Generated from the Python source by `make types`. Do not edit.

export const ROUTES = [
  "/",
  "/mines",
  "/memory"
] as const;
