import type { AboutClass, Admitted, Join } from "../../engine/generated/classes.ts";
import { type SignIn, signInTo } from "../../lib/whose.ts";
import { ask } from "../../play/roomRequests.ts";
import { guestToken, hostToken, ownName, takeSeatAs } from "../../storage/seats.ts";
import { carryUnanswered } from "../../storage/upgrades/homeworkSeats.ts";
import { homeOf } from "./addresses.ts";
import { eraseLeft, keepSignIn, load, signInOf } from "./signIn.ts";

const pathOf = (code: string) => `classes/${encodeURIComponent(code)}`;

export const aboutClass = (code: string) => ask<AboutClass>(`${pathOf(code)}/about`);

/** Goes to the work that the address asks for, or else to the pupil's own page. */
function enter(code: string, { id, syncKey }: SignIn): Promise<never> {
  const work = new URLSearchParams(location.search).get("work");
  const route = work ? `/room/${encodeURIComponent(work)}` : syncKey ? "" : "?play";
  load(homeOf(code, id) + route);
  // The form stays busy until the next page has come.
  return new Promise(() => {});
}

async function join(code: string, asked: Join): Promise<never> {
  const admitted = await ask<Admitted>(`${pathOf(code)}/join`, asked);
  const signIn = signInOf(admitted, (asked.kind === "name" && asked.name) || undefined);
  await eraseLeft();
  if (asked.kind === "name") carryUnanswered({ code, token: asked.token }, signIn);
  keepSignIn(code, signIn);
  return enter(code, signIn);
}

export const joinByCode = (code: string, personal: string) =>
  join(code, { kind: "code", code: personal });

/** A name that has been given on this device before leads back to its work. */
export function joinByName(code: string, name: string): Promise<never> {
  takeSeatAs(code, name);
  return join(code, { kind: "name", name, token: `${guestToken(code)}` });
}

/** Goes on as whoever was here last, if anyone was. Their seat may be all that the device has. */
export function carryOn(code: string): Promise<never> | undefined {
  const [signIn, token] = [signInTo(code), guestToken(code)];
  if (signIn) return enter(code, signIn);
  // In data version 2 a teacher's key was stored as a seat too.
  if (!token || token === hostToken(code)) return undefined;
  return join(code, { kind: "name", name: ownName.get(), token });
}
