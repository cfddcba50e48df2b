// The page's part of tests/tools/wait_rows.py: node tests/browser/measure_waits.ts JOB.json RESULT.json
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD } from "../../web/serve.ts";
import { classesIn, newFolder, Playground, profileOnDisk, saved } from "./playground.ts";

const LATER_EDITS = 3;
const PROGRAM_TIMEOUT_MS = 120_000;
const SLOW = { offline: false, latency: 60, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const [job, resultFile] = process.argv.slice(2);
const { programs, small } = JSON.parse(readFileSync(job, "utf8"));

// As static hosts do, it compresses with gzip.
async function newHost(t) {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    const path = join(BUILD, "site", url.replace(/\/$/, "/index.html"));
    if (!files.has(path)) files.set(path, gzipSync(readFileSync(path)));
    response.writeHead(200, { "Content-Encoding": "gzip", "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(files.get(path));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

// Of the requests that the page began between two of its own times. One is a further trip if it began after another's end.
async function downloads({ page }, from, to) {
  const all = await page.evaluate(() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())));
  const sent = all.filter(({ name, startTime, transferSize }) => name.startsWith("http") && transferSize > 0 && startTime >= from && startTime <= to);
  const trips = [];
  for (const { startTime } of sent) trips.push(1 + Math.max(0, ...trips.filter((_, earlier) => sent[earlier].responseEnd <= startTime)));
  return { bytes: sent.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0), trips: Math.max(0, ...trips) };
}

// Notes when the status first tells of a finished run.
function noteFirstTrace() {
  window.traced = new Promise((resolve) => {
    const look = () => /exit \d/.test(document.getElementById("status")?.textContent) && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
}

// In a new profile, which is on disk as a person's is.
async function firstVisit(site, fragment, network) {
  const context = await profileOnDisk(newFolder());
  const prepare = async (page) => {
    await page.addInitScript(noteFirstTrace);
    const session = await context.newCDPSession(page);
    await session.send("Network.enable");
    if (network) await session.send("Network.emulateNetworkConditions", network);
  };
  const playground = await Playground.open({ site, fragment, context, prepare });
  const milliseconds = await playground.page.evaluate(() => window.traced);
  return { playground, seconds: milliseconds / 1000, ...(await downloads(playground, 0, milliseconds)) };
}

let edits = 0;
async function editAndRun(playground, source) {
  assert.deepEqual(await playground.load([saved(basename(source), `${readFileSync(source, "utf8")}// ${edits++}\n`)]), []);
  const { from, to, exitCode, stderr } = await playground.page.evaluate(async () => {
    const from = performance.now();
    return { ...(await window.glassjar.run()), from, to: performance.now() };
  });
  assert.equal(exitCode, 0, stderr);
  return { seconds: (to - from) / 1000, ...(await downloads(playground, from, to)) };
}

// The page is reloaded as soon as it has stored javac, and each edit is run as soon as the page takes it.
async function editing(playground, source) {
  const first = await editAndRun(playground, source);
  await playground.hasSnapshots("javac", "program");
  await playground.reload();
  const returning = (await editAndRun(playground, source)).seconds;
  const later = [];
  for (let edit = 0; edit < LATER_EDITS; edit++) later.push((await editAndRun(playground, source)).seconds);
  await playground.close();
  return { first: first.seconds, javacBytes: first.bytes, returning, later: later.sort()[(LATER_EDITS - 1) / 2] };
}

test("the waits are measured", async (t) => {
  const site = await newHost(t);
  const links = [];
  const sender = await Playground.ready(t, { site });
  for (const { classes } of programs) {
    await sender.load(classesIn(classes));
    links.push(new URL(await sender.link()).hash);
  }
  await sender.page.goto("about:blank");

  const result = { programs: [], connections: [] };
  for (const [index, { source }] of programs.entries()) {
    await t.test(basename(source), { timeout: PROGRAM_TIMEOUT_MS }, async () => {
      const { playground, bytes, trips } = await firstVisit(site, links[index], { ...SLOW, downloadThroughput: -1 });
      result.programs.push({ bytes, trips, ...(await editing(playground, source)) });
      console.error(basename(source), JSON.stringify(result.programs.at(-1)));
    });
  }
  for (const network of [undefined, SLOW]) {
    const { playground, seconds, bytes } = await firstVisit(site, "", network);
    await playground.hasSnapshots("program");
    result.connections.push({ lesson: seconds, bytes, ...(await editing(playground, small)) });
  }
  writeFileSync(resultFile, JSON.stringify(result));
});
