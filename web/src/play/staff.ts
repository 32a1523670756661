import { Store } from "../lib/store.ts";

/** Set while a request waits for the staff password. Call it with whether that has been given. */
export const staffQuestion = new Store<((isGiven: boolean) => void) | null>(null);

let asking: Promise<boolean> | undefined;

/** Requests that are refused together share one question. */
export function askForStaffPassword(): Promise<boolean> {
  asking ??= new Promise<boolean>((answer) => staffQuestion.set(answer)).finally(() => {
    asking = undefined;
    staffQuestion.set(null);
  });
  return asking;
}
