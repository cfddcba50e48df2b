import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { compiled, Playground } from "./playground.ts";

const unruly = compiled("Unruly.java");

async function tell(playground, line) {
  await playground.sees("console", "clean start\n");
  await playground.field("Input").fill(line);
  await playground.page.keyboard.press("Enter");
}

// One worker holds a program that waits for input, and the other is the spare.
async function withTwoWorkers(t) {
  const playground = await Playground.drawn(t);
  await playground.drop(unruly);
  await playground.sees("console", "clean start\n");
  await playground.hasWorkers(2);
  return playground;
}

// The files are still there, and nothing else of the last run is.
async function behavesNextTime(playground) {
  await playground.click("Run");
  await tell(playground, "behave");
  await playground.sees("console", /^clean start\n.*\nbehaved\n$/);
}

for (const [flood, order, sign] of [
  ["output", "print", /again and again\n$/],
  ["busy threads", "spawn", /a crowd/],
]) {
  test(`Stop ends an endless flood of ${flood}, and the next run starts clean`, async (t) => {
    const playground = await Playground.drawn(t);
    await playground.drop(unruly);
    await tell(playground, order);
    await playground.sees("console", sign);
    await playground.click("Stop");
    await playground.sees("status", /stopped/);
    await behavesNextTime(playground);
  });
}

test("a trap in the VM is reported, keeps what the run did, and the next run starts clean", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(unruly);
  await tell(playground, "trap");
  await playground.sees("status", /crashed/);
  assert.match(await playground.text("problems"), /The VM crashed: RuntimeError/);
  assert.match(await playground.text("console"), /^clean start\n/);
  assert.ok((await playground.trace()).some(({ caller }) => caller?.startsWith("Unruly.main")));
  await behavesNextTime(playground);
});

test("the worker has no storage, no document and no way to make a request", async (t) => {
  const playground = await withTwoWorkers(t);
  const names = ["document", "localStorage", "indexedDB", "caches", "navigator", "fetch", "XMLHttpRequest", "Worker"];
  for (const worker of playground.page.workers()) {
    assert.deepEqual(await worker.evaluate((all) => all.filter((name) => name in globalThis), names), []);
  }
});

test("the policy keeps the page and the worker from another origin, and from running text", async (t) => {
  const heard = [];
  const other = createServer((request, response) => {
    heard.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  t.after(() => other.close());
  const url = `http://127.0.0.1:${other.address().port}/`;

  const playground = await withTwoWorkers(t);
  for (const scope of [playground.page, playground.page.workers()[0]]) {
    const allowed = await scope.evaluate(async (address) => {
      // The debugger's own turn is exempt from the policy.
      await new Promise((resolve) => setTimeout(resolve));
      const attempts = {
        fetch: () => fetch(address),
        script: () => import(address),
        font: () => new FontFace("probe", `url(${address})`).load(),
        "data script": () => import("data:text/javascript,"),
        text: () => new Function("")(),
      };
      const results = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
      return Object.keys(attempts).filter((name, index) => results[index].status === "fulfilled");
    }, url);
    assert.deepEqual(allowed, []);
  }
  assert.deepEqual(heard, []);
  // The browser lists the requests that it refused to make.
  playground.requests = playground.requests.filter((each) => each !== url);
});
