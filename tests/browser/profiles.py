"""Browser profiles for the tests.

A first visit costs four times the processor time of a later one. So a profile is used again, with
its caches, once all that a player could have stored in it has been cleared. Its first tab stays
open and runs none of the app: it keeps alive the process in which scripts are already compiled.
"""

from collections import defaultdict

from tests.browser.native_engine import NativeEngine


class Profiles:
    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._spare = defaultdict(list)
        self._taken = []
        self.engine = NativeEngine()

    def take(self, pyodide, first_visit=False, **options):
        """Give a profile that nobody else is using. One for another server is always new."""
        is_new = first_visit or "base_url" in options
        kind = None if is_new else (pyodide, *sorted(options.items()))
        if self._spare[kind]:
            profile = self._spare[kind].pop()
        else:
            usual = {"base_url": self._site, "service_workers": "block"}
            profile = self._browser.new_context(**usual | options)
            if not pyodide:
                self.engine.serve(profile)
            if not is_new:
                profile.new_page().goto("icon.svg")
        self._taken.append((kind, profile))
        return profile

    def give_back(self):
        while self._taken:
            kind, profile = self._taken.pop()
            if kind is None:
                profile.close()
            else:
                self._clear(profile)
                self._spare[kind].append(profile)

    def _clear(self, profile):
        keeper, *pages = profile.pages
        for page in pages:
            page.close()
        profile.unroute_all(behavior="ignoreErrors")
        profile.clear_permissions()
        # The cookie holds sync's key, and would bring back all that is cleared below.
        profile.clear_cookies()
        # In the pages' own process, this comes after whatever they wrote as they closed.
        keeper.evaluate("localStorage.clear()")
        session = profile.new_cdp_session(keeper)
        stored = {"origin": self._site.rstrip("/"), "storageTypes": "indexeddb"}
        session.send("Storage.clearDataForOrigin", stored)
        session.detach()
