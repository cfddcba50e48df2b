import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, globSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BUILD, serve } from "../../web/serve.ts";
import { newFolder, PATIENCE_MS, Playground, ROOT, saved } from "./playground.ts";

const THIS_RELEASE = join(BUILD, "site");

// Another release: its shell and its manifest differ, and it has only the pieces that the opening example needs.
function nextRelease() {
  const build = newFolder();
  const copy = (pattern) => {
    for (const path of globSync(pattern, { cwd: BUILD })) cpSync(join(BUILD, path), join(build, path), { recursive: true });
  };
  ["shell/ui/ui.{wasm,mjs}", "shell/worker/vm.{wasm,mjs}", "examples", "generated/messages/*.json", "licenses", "library/{manifest,start-,support-,everyday-}*"].forEach(copy);
  appendFileSync(join(build, "shell/ui/ui.wasm"), Uint8Array.of(0, 2, 1, 0x32)); // an empty custom section
  appendFileSync(join(build, "library/manifest.json"), "\n");
  execFileSync("node", [join(ROOT, "web/build.ts"), build, join(build, "library")]);
  return join(build, "site");
}

// A host with the site two folders down.
async function newHost(t) {
  const folder = newFolder();
  const place = join(folder, "courses/java");
  mkdirSync(join(folder, "courses"));
  const publish = (release) => {
    rmSync(place, { force: true });
    symlinkSync(release, place);
  };
  publish(THIS_RELEASE);
  const { server, url } = await serve(folder, 0);
  const stop = async () => {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, "close");
  };
  t.after(stop);
  // It goes on taking requests, and answers none.
  const hang = () => server.removeAllListeners("request");
  return { site: `${url}courses/java/`, publish, stop, hang };
}

const storedFiles = ({ page, site }) =>
  page.evaluate(async (site) => {
    const requests = await (await caches.open(`glassjar ${site}`)).keys();
    return requests.map(({ url }) => url.slice(site.length));
  }, site);

async function stores(playground, isWanted) {
  for (const deadline = Date.now() + PATIENCE_MS; !isWanted(await storedFiles(playground)); await sleep(100)) {
    assert.ok(Date.now() < deadline, `the store holds ${await storedFiles(playground)}`);
  }
  await playground.page.evaluate(() => navigator.serviceWorker.ready);
}

const hasPage = (files) => files.includes("");
const filesOf = (release) => globSync("{assets/*,library/*.bin}", { cwd: release });

// So that only Glassjar's own store can answer.
async function reloadWithoutHttpCache(playground) {
  const session = await playground.page.context().newCDPSession(playground.page);
  await session.send("Network.clearBrowserCache");
  await playground.page.reload();
}

test("after one visit the page works without its server, and names what it has not got", async (t) => {
  const { site, stop } = await newHost(t);
  const playground = await Playground.ready(t, { site });
  await stores(playground, hasPage);
  await stop();
  await reloadWithoutHttpCache(playground);
  await playground.reveal();
  await playground.sees("console", readFileSync(join(ROOT, "examples/static-and-dynamic/expected.txt"), "utf8"));
  assert.equal((await playground.run()).exitCode, 0);
  await playground.drop([saved("Hello.java", "void main() {}")]);
  await playground.sees("problems", /^Compiling needs javac, which has not been downloaded yet.*Download for offline use/);
  await playground.screenshot("offline-javac");
  await playground.click("Dismiss the download");
  await playground.sees("problems", "");
  await playground.sees("status", "stopped");
});

test("on a connection that hangs, the stored page opens", async (t) => {
  const { site, hang } = await newHost(t);
  const playground = await Playground.ready(t, { site });
  await stores(playground, hasPage);
  hang();
  await reloadWithoutHttpCache(playground);
  await playground.sees("status", /finished/);
  t.diagnostic(`${await playground.page.evaluate(() => performance.getEntriesByType("navigation")[0].responseEnd.toFixed())} ms to the page`);
});

test("one button fetches the rest, and javac then works without the server", async (t) => {
  const { site, stop } = await newHost(t);
  const playground = await Playground.ready(t, { site });
  await playground.click("More");
  await playground.click("Download for offline use");
  await stores(playground, (files) => files.length > filesOf(THIS_RELEASE).length);
  assert.deepEqual((await storedFiles(playground)).sort(), ["", ...filesOf(THIS_RELEASE)].sort());
  await stop();
  await reloadWithoutHttpCache(playground);
  await playground.control("Run").waitFor();
  await playground.drop([saved("Hello.java", 'void main() { IO.println(java.sql.JDBCType.BLOB); }')]);
  await playground.sees("console", "BLOB\n");
});

test("a new release", async (t) => {
  const next = nextRelease();
  const onlyOld = filesOf(THIS_RELEASE).filter((file) => !filesOf(next).includes(file));
  const [oldShell] = globSync("assets/ui-*", { cwd: THIS_RELEASE });
  const [newShell] = globSync("assets/ui-*", { cwd: next });

  await t.test("shares no name with the old one, but for the same bytes and the two entry points", () => {
    const bytes = (release, file) => readFileSync(join(release, file));
    for (const file of filesOf(next).filter((file) => filesOf(THIS_RELEASE).includes(file))) {
      assert.ok(bytes(next, file).equals(bytes(THIS_RELEASE, file)), file);
    }
    assert.deepEqual(globSync("*.{js,css,json,html,wasm}", { cwd: next }).sort(), ["index.html", "offline.js"]);
  });

  await t.test("removes the old one's snapshots, and makes its own", async (t) => {
    const { site, publish } = await newHost(t);
    const playground = await Playground.ready(t, { site });
    const [old] = await playground.hasSnapshots("program");
    publish(next);
    await playground.reload();
    assert.equal((await playground.run()).exitCode, 0);
    assert.notEqual((await playground.hasSnapshots("program"))[0], old);
  });

  await t.test("leaves an open tab its files, and removes them once that is closed", async (t) => {
    const { site, publish, stop } = await newHost(t);
    const old = await Playground.ready(t, { site });
    await stores(old, hasPage);
    publish(next);

    const fresh = await Playground.open({ site, context: old.page.context() });
    await fresh.sees("status", /finished/);
    assert.deepEqual(fresh.requests.filter((url) => onlyOld.includes(url.slice(site.length))), []);
    await stores(fresh, (files) => files.includes(newShell));

    assert.equal((await old.run()).exitCode, 0);
    await old.drop([saved("Hello.java", "void main() {}")]);
    await old.sees("problems", /Glassjar has been updated\. Reload the page\./);
    assert.ok((await storedFiles(old)).includes(oldShell));

    await old.page.close();
    await fresh.page.reload();
    await stores(fresh, (files) => !files.some((file) => onlyOld.includes(file)));
    await stop();
    await reloadWithoutHttpCache(fresh);
    await fresh.control("Run").waitFor();
  });
});
