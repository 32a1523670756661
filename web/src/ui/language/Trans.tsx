import { cloneElement, createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { i18n, type Message } from "./i18n.ts";

type Tags = Record<string, ReactElement>;

/** The text before the first tag, its name, what it holds unless it is empty, and the rest. */
const TAGGED = /^(.*?)<(\w+)(?:>(.*?)<\/\2>|\/>)(.*)$/s;

function withTags(text: string, tags: Tags): ReactNode[] {
  const [, before, name = "", inner, after = ""] = text.match(TAGGED) ?? [];
  const tag = Object.hasOwn(tags, name) && tags[name];
  if (!tag) return [text];
  const children = inner ? withTags(inner, tags) : [];
  return [before, cloneElement(tag, {}, ...children), ...withTags(after, tags)];
}

/** What the `Trans` macro draws. A new language redraws the app, so it needs no provider. */
export function Trans({ components, ...message }: Message & { components?: Tags }) {
  const [tags, values] = [{ ...components }, { ...message.values }];
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "number" || (typeof value === "string" && !value.includes("<"))) continue;
    // An element, or text that might be taken for a tag, goes in as a tag of its own.
    tags[`_${name}`] = createElement(Fragment, null, value as ReactNode);
    values[name] = `<_${name}/>`;
  }
  const filled = { ...message, values };
  return createElement(Fragment, null, ...withTags(i18n._(filled), tags));
}
