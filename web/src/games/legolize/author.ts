/** The name that the server, export or bundle was given. A site without the steps has none. */
export const GIVEN_AUTHOR = document.querySelector<HTMLMetaElement>('meta[name="author"]')?.content;
