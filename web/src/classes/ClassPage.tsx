import { lazy, useState } from "react";
import { HAS_ROOMS, useFragment } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import { classKey } from "../storage/classKeys.ts";
import { NoServer } from "./NoServer.tsx";
import { isPersonalCode } from "./pupil/personalCode.ts";
import { keyInFragment } from "./teacher/colleagueLink.ts";

const PupilEntrance = lazy(() => import("./pupil/Entrance.tsx"));
const TeacherPage = lazy(() => import("./teacher/TeacherPage.tsx"));

/** A class's one link. Whoever holds a key to it is a teacher, and anyone else is a pupil. */
export default function ClassPage({ code }: { code: string }) {
  const fragment = useFragment();
  const held = useStore(classKey(code))?.token;
  // A key that is held comes first, or a teacher who tried a colleague's link would lose her own.
  const current = held ?? keyInFragment(fragment);
  // It outlasts the key, so that the page can say why that has gone.
  const [token, setToken] = useState(current);
  if (current && current !== token) setToken(current);

  if (!HAS_ROOMS) return <NoServer />;
  if (isPersonalCode(fragment) || !token) return <PupilEntrance code={code} />;
  return <TeacherPage key={token} code={code} token={token} />;
}
