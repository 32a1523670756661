import type { Teaching } from "../teacher/context.ts";

export const Markbook = (_: Teaching) => null;
