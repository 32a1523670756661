// A colleague's key travels after the #, which a browser sends to no server.
import { classLink } from "../../play/classRequests.ts";

export const colleagueLink = (code: string, key: string) => `${classLink(code)}#teacher=${key}`;

export const keyInFragment = (fragment: string) => /^teacher=(\w+)/.exec(fragment)?.[1];
