/** The name that the server, export or bundle was given. A site without the steps has none. */
export const GIVEN_AUTHOR = document.querySelector<HTMLMetaElement>('meta[name="author"]')?.content;

/** A site that was exported without an author has no Legolize steps. */
export const HAS_LEGOLIZE = GIVEN_AUTHOR !== undefined;
