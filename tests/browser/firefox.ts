// The main path in Firefox, through WebDriver. ./dev test browser installs it and gives it a screen.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BUILD, serve } from "../../web/serve.ts";

const PATIENCE_MS = Number(process.env.GLASSJAR_PATIENCE_MS ?? 240_000);
const LESSON = join(import.meta.dirname, "../../examples/double-dispatch");
const PROGRAMS = join(process.env.GLASSJAR_FIREFOX, "bin");

class Firefox {
  // In a clean profile.
  static async open(t, url) {
    const driver = spawn(join(PROGRAMS, "geckodriver"), ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
    const firefox = new Firefox();
    t.after(() => firefox.send("", undefined, "DELETE").finally(() => driver.kill()));
    const address = await new Promise((resolve, reject) => {
      driver.on("error", reject);
      createInterface(driver.stdout).once("line", (line) => resolve(/Listening on (\S+)/.exec(line)[1]));
    });
    firefox.session = `http://${address}/session`;
    const options = { binary: join(PROGRAMS, "FirefoxApp/firefox"), prefs: { "webgl.force-enabled": true } };
    const capabilities = { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { script: PATIENCE_MS } } };
    firefox.session += `/${(await firefox.send("", { capabilities })).sessionId}`;
    await firefox.send("/window/rect", { width: 1440, height: 1000 });
    await firefox.send("/url", { url });
    await firefox.evaluate(() => window.glassjar.ready);
    return firefox;
  }

  async send(command, body, method = body ? "POST" : "GET") {
    const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(this.session + command, request)).json();
    if (value?.error) throw new Error(`${command}: ${value.message}`);
    return value;
  }

  evaluate = (code, ...args) => this.send("/execute/sync", { script: `return (${code})(...arguments)`, args });

  async until(isWanted, code, ...args) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
      const value = await this.evaluate(code, ...args);
      if (isWanted(value)) return value;
      assert.ok(Date.now() < deadline, `${args}: ${value}`);
    }
  }

  sees = (region, pattern) => this.until((text) => pattern.test(text), (id) => document.getElementById(id).textContent, region);
  box = (label) => this.until(Boolean, (label) => document.querySelector(`[aria-label="${label}"]`)?.getBoundingClientRect(), label);

  clickAt(x, y) {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async click(label) {
    const { x, y, width, height } = await this.box(label);
    await this.clickAt(x + width / 2, y + height / 2);
  }

  // WebDriver cannot drag from outside the browser. It can fill a file input, whose files are then dropped.
  async drop(paths) {
    const input = await this.evaluate(() =>
      document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", multiple: true })),
    );
    await this.send(`/element/${Object.values(input)[0]}/value`, { text: paths.join("\n") });
    await this.evaluate((input) => {
      const dataTransfer = new DataTransfer();
      for (const file of input.files) dataTransfer.items.add(file);
      input.remove();
      for (const type of ["dragenter", "dragover", "drop"]) {
        document.querySelector("canvas").dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    }, input);
  }

  async screenshot(name) {
    mkdirSync(join(BUILD, "screenshots"), { recursive: true });
    writeFileSync(join(BUILD, "screenshots", `${name}.png`), await this.send("/screenshot"), "base64");
  }
}

test("in Firefox: drop, run, select a call, share, and open the link in a clean profile", async (t) => {
  const { server, url } = await serve(BUILD, 0);
  t.after(() => server.close().closeAllConnections());
  const output = new RegExp(`^${readFileSync(join(LESSON, "expected.txt"), "utf8")}$`);
  let link, explanation, status;

  await t.test("the sender", async (t) => {
    const firefox = await Firefox.open(t, `${url}site/`);
    await firefox.drop([join(LESSON, "Clinic.java")]);
    await firefox.sees("console", output);
    await firefox.sees("status", /exit 0/);

    const list = await firefox.box("Pane: calls");
    await firefox.clickAt(list.x + list.width / 2, list.y + 6 + 28 * 8.5);
    explanation = await firefox.sees("explanation", /^patient\.visit\(vet\) ran Cat\.visit\(Vet\)/);
    status = await firefox.sees("status", /event 9 of/);
    await firefox.click("Share");
    await firefox.box("Copy the embed code");
    await firefox.screenshot("firefox-share");
    link = await firefox.send("/url");
    assert.equal(link, await firefox.evaluate(() => window.glassjar.link()));
  });

  await t.test("the receiver", async (t) => {
    const firefox = await Firefox.open(t, link);
    await firefox.sees("console", output);
    assert.equal(await firefox.sees("status", /exit 0/), status);
    assert.equal(await firefox.sees("explanation", /./), explanation);

    // It has stored what it fetched, so the same works without the server.
    await firefox.until(Boolean, async () => Boolean(navigator.serviceWorker.controller && (await caches.match("./"))));
    server.close().closeAllConnections();
    // WebDriver's own refresh is a hard one, which goes past a service worker.
    for (const url of ["about:blank", link]) await firefox.send("/url", { url });
    await firefox.sees("console", output);
  });
});
