"""Gives a page the storage that a released version left."""

from tests.released.files import released_browser

_FILL = """(stored) => {
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  const fill = ([database, stores]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(database, 1);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
  return Promise.all(Object.entries(stored.databases).map(fill));
}"""


def load_browser(page, version, person="player"):
    """Call this before the page's first visit. It returns what it has stored."""
    stored = released_browser(version, person)
    page.context.route("**/blank", lambda route: route.fulfill(content_type="text/html"))
    page.goto("blank")
    page.evaluate(_FILL, stored)
    page.context.unroute("**/blank")
    return stored
