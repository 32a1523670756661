import { t } from "@lingui/core/macro";
import { BASE_PATH } from "../../lib/address.ts";
import { type Pupil, signInKey, signInTo } from "../../lib/whose.ts";
import { separator } from "../../ui/language/words.ts";
import { homeOf } from "./addresses.ts";

/** One for each collection, since all homework that was joined by one name shares its words. */
function signedIn(): Pupil[] {
  try {
    const codes = Object.keys(localStorage)
      .filter((key) => key.startsWith(signInKey("")))
      .map((key) => key.slice(signInKey("").length));
    const all = codes.flatMap((code) => {
      const signIn = signInTo(code);
      return signIn ? [{ ...signIn, code }] : [];
    });
    all.sort((a, b) => (a.seen ?? 0) - (b.seen ?? 0));
    return [...new Map(all.map((one) => [one.id, one])).values()].reverse();
  } catch {
    return [];
  }
}

/** For the home page: the way back for a pupil who has not kept the link. */
export function SignedInHere() {
  const all = signedIn();
  if (all.length === 0) return null;
  return (
    <section className="panel cluster my-homework" aria-label={t`My homework`}>
      <strong>{t`My homework`}</strong>
      <div className="cluster">
        {all.map(({ code, id, name, className }) => (
          // Not a Link: the page must be loaded again, with the pupil's collection.
          <a key={code} className="button" href={BASE_PATH + homeOf(code, id)}>
            <span>
              <bdi>{name}</bdi>
              {className && (
                <>
                  {separator()}
                  <bdi>{className}</bdi>
                </>
              )}
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}
