import { afterEach, expect, test, vi } from "vitest";
import { toyStorage } from "../../tests/toyBrowser.ts";

afterEach(() => vi.unstubAllGlobals());

async function openPage(storage, pathname: string) {
  vi.resetModules();
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("location", { pathname });
  vi.stubGlobal("window", { name: "" });
  return import("./whose.ts");
}

const deviceWith = (id: string) =>
  toyStorage({ "tilenook-pupil-1:7b": JSON.stringify({ id }), "tilenook:name": "owner" });

test("only an address that names the pupil who is signed in opens their collection", async () => {
  const whose = async (path: string) => (await openPage(deviceWith("ana"), path)).pupil?.id;
  expect(await whose("/games/class/7b/as/ana/write")).toBe("ana");
  for (const path of ["/", "/class/7b", "/class/7b/as/ben", "/class/8c/as/ana", "/class/7b/as/an"])
    expect(await whose(path)).toBeUndefined();
});

test("a pupil sees and changes nothing of the owner's but the look of the screen", async () => {
  const storage = deviceWith("ana");
  const { local, plainName } = await openPage(storage, "/class/7b/as/ana");
  expect(local().getItem("tilenook:name")).toBeNull();
  local().setItem("tilenook:name", "Ana");
  local().setItem("tilenook:theme", "dark");
  expect({ ...local() }).toEqual({ "tilenook:name": "Ana" });
  local().removeItem("tilenook:name");
  expect([storage["tilenook:name"], storage["tilenook:theme"]]).toEqual(["owner", "dark"]);
  expect(["tilenook:name", "pupil-ben/tilenook:name"].map(plainName)).toEqual(["", ""]);
});
