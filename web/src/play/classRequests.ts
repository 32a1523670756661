// What a teacher asks of the server about a class, outside the class's socket.
import type * as wire from "../engine/generated/classes.ts";
import { PROTOCOL } from "../engine/generated/rooms.ts";
import { PUBLIC_URL } from "../lib/address.ts";
import { newId } from "../lib/ids.ts";
import { type ClassKey, keepClassKey } from "../storage/classKeys.ts";
import { newToken } from "../storage/seats.ts";
import { ask, posted } from "./roomRequests.ts";

export const classLink = (code: string) => `${PUBLIC_URL}class/${code}`;

export const readNames = (text: string) => ask<wire.NameList>("classes/names", { text });

/** Returns its code. With the same token, asking again makes no second class. */
export async function createClass(token: string, name: string, pupils: string): Promise<string> {
  const asked: wire.NewClass = { protocol: PROTOCOL, token, name, pupils };
  const { code } = await ask<wire.ClassAddress>("classes", asked);
  keepClassKey(code, { token, title: name, admits: "code" });
  return code;
}

export type Task = Pick<wire.NewWork, "game" | "setup" | "title" | "closes_at">;

async function post(path: string, token: string, task: Task, id: string) {
  const parts = await posted(task.setup);
  const work: wire.NewWork = { ...task, ...parts, id, token };
  return ask<wire.WorkAddress>(path, work);
}

/** Gives a class homework. With the same `id`, asking again sets nothing more. */
export const setWork = (code: string, token: string, task: Task, id: string) =>
  post(`classes/${code}/work`, token, task, id);

/** Makes a class that anyone can join by name, for this one task, and returns its code. */
export async function setWithoutClass(task: Task, deck?: ClassKey["deck"]): Promise<string> {
  const token = newToken();
  const { class_code } = await post("classes/work", token, task, newId());
  keepClassKey(class_code, { token, title: task.title, admits: "name", deck });
  return class_code;
}
