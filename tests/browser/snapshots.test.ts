// The booted VM and the warm javac that the page keeps in the browser's storage.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { classesIn, javac, newFolder, Playground, profileOnDisk, saved } from "./playground.ts";

// It leaves all the marks that a program can, and says which of them it found.
const MARKER = `class PlumSecret {}
void main() throws Exception {
    IO.println(System.setProperty("mark", "left") + " " + !new File("/tmp/PlumSecret").createNewFile());
    IO.println(new Random().nextLong());
}`;

async function compilesAndRuns(playground) {
  await playground.load([saved("Marker.java", `${MARKER} // ${Math.random()}`)]);
  const { stdout, stderr } = await playground.run();
  const [marks, random] = stdout.split("\n");
  assert.equal(marks, "null false", stderr);
  return random;
}

// Calls `use` in the page with each snapshot's store, key and bytes.
const withSnapshots = ({ page, site }, use) =>
  page.evaluate(`(async () => {
    const store = await caches.open("glassjar snapshots ${site}");
    const each = async (key) => (${use})(store, key, await (await store.match(key)).bytes());
    return Promise.all((await store.keys()).map(each));
  })()`);

// The pieces of the library that the page has read from its store since it loaded.
function noteReads() {
  const { match } = Cache.prototype;
  window.reads = [];
  Cache.prototype.match = function (key) {
    window.reads.push(key);
    return match.call(this, key);
  };
}
const hasBooted = ({ page }) => page.evaluate(() => window.reads.some((key) => /library\/start-/.test(key)));

test("snapshots", async (t) => {
  const context = await profileOnDisk(newFolder());
  const playground = await Playground.ready(t, { context, prepare: (page) => page.addInitScript(noteReads) });
  const randoms = [await compilesAndRuns(playground)];
  await playground.hasSnapshots("javac", "program");

  await t.test("hold nothing of the program that ran first", async () => {
    const holdsSecret = (_store, _key, bytes) => new TextDecoder("latin1").decode(bytes).includes("PlumSecret");
    assert.deepEqual(await withSnapshots(playground, holdsSecret), [false, false]);
  });

  await t.test("take the place of booting on a return visit, and each run has its own state", async () => {
    await playground.reload();
    randoms.push(await compilesAndRuns(playground), await compilesAndRuns(playground));
    assert.equal(new Set(randoms).size, 3);
    assert.equal(await hasBooted(playground), false);
  });

  for (const [name, damage] of [
    ["a changed bit", (store, key, bytes) => store.put(key, new Response(bytes.with(bytes.length >> 1, bytes[bytes.length >> 1] ^ 1)))],
    ["a lost end", (store, key, bytes) => store.put(key, new Response(bytes.subarray(0, 5)))],
  ]) {
    await t.test(`with ${name} mean an ordinary boot, and are replaced`, async () => {
      await playground.page.goto(`${playground.site}offline.js`);
      await withSnapshots(playground, damage);
      await playground.page.goto(playground.site);
      await compilesAndRuns(playground);
      assert.equal(await hasBooted(playground), true);
      await playground.hasSnapshots("javac", "program");
    });
  }
});

test("snapshots give way to saved work when the store is full", async (t) => {
  const context = await profileOnDisk(newFolder());
  // Chromium remembers for a while how much room a database had, so the store fills up before that is opened.
  const holdDatabase = () => {
    IDBFactory.prototype.open = () => {
      throw new Error("not yet");
    };
  };
  const first = await Playground.open({ context, prepare: (page) => page.addInitScript(holdDatabase) });
  await first.page.evaluate(() => window.glassjar.ready);
  await first.hasSnapshots("program");
  const { origin } = new URL(first.site);
  const session = await context.newCDPSession(first.page);
  const { usage } = await session.send("Storage.getUsageAndQuota", { origin });
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 1_000_000 });

  const playground = await Playground.ready(t, { context });
  const measure = saved("Measure.java", 'void main() { IO.println(new File("noise.bin").length()); }');
  await playground.load([...classesIn(javac([measure])), saved("noise.bin", randomBytes(12_000_000))]);
  await playground.hasSnapshots();
  await playground.run();
  assert.equal(await playground.text("problems"), "");
  await playground.reload();
  assert.equal((await playground.run()).stdout, "12000000\n");
});

test("where the store is refused, or has no room, programs run all the same", async (t) => {
  for (const refuse of [
    () => (CacheStorage.prototype.open = () => Promise.reject(new DOMException("denied", "SecurityError"))),
    () => (Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"))),
  ]) {
    const playground = await Playground.ready(t, { prepare: (page) => page.addInitScript(refuse) });
    await compilesAndRuns(playground);
    await compilesAndRuns(playground);
    assert.equal(await playground.text("problems"), "");
  }
});
