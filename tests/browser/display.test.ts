import assert from "node:assert/strict";
import { test } from "node:test";
import { classesIn, hotspot, javac, Playground, program, saved } from "./playground.ts";

test("it draws only when something changes", async (t) => {
  const countFrames = () => {
    const request = window.requestAnimationFrame;
    window.framesRequested = 0;
    window.requestAnimationFrame = (callback) => (window.framesRequested++, request(callback));
  };
  const playground = await Playground.ready(t, { prepare: (page) => page.addInitScript(countFrames) });
  const frames = () => playground.page.evaluate(() => window.framesRequested);
  const framesInSix = async () => {
    const before = await frames();
    await playground.settle();
    return (await frames()) - before - 6;
  };
  await playground.hasSnapshots("program"); // until then the VM is downloading, which is a change
  await playground.settle();
  assert.equal(await framesInSix(), 0);

  const before = await frames();
  await playground.page.mouse.move(700, 300);
  await playground.settle();
  assert.ok((await frames()) - before > 6);
  assert.equal(await framesInSix(), 0);
});

test("the canvas follows the window's size and pixel ratio", async (t) => {
  const playground = await Playground.ready(t, { deviceScaleFactor: 2, viewport: { width: 1000, height: 700 } });
  const hasPixels = (size) =>
    playground.page.waitForFunction(([width, height]) => {
      const canvas = document.querySelector("canvas");
      return canvas.width === width && canvas.height === height;
    }, size);
  await playground.reveal();
  await hasPixels([2000, 1400]);
  await playground.screenshot("dense");
  await playground.page.setViewportSize({ width: 390, height: 844 });
  await hasPixels([780, 1688]);
  await playground.screenshot("narrow-calls");
  await playground.click("Why");
  await playground.control("Copy as Markdown").waitFor();
  await playground.screenshot("narrow-why");
});

test("characters that the page's fonts lack are drawn by the browser, at the screen's density", async (t) => {
  const recordDrawing = () => {
    const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
    window.drawn = "";
    OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      // At twice the pixel ratio, even the smallest text needs more than 20 pixels.
      if (parseFloat(/[\d.]+px/.exec(this.font)[0]) > 20) window.drawn += text;
      fillText.call(this, text, ...rest);
    };
  };
  const playground = await Playground.drawn(t, { deviceScaleFactor: 2, prepare: (page) => page.addInitScript(recordDrawing) });
  const classes = javac([program("Scripts.java")]);
  await playground.drop(classesIn(classes));
  await playground.sees("console", hotspot(classes, "Scripts"));
  await playground.sees("explanation", /Selected method: Scripts\$แมว\.叫/);
  await playground.screenshot("scripts");
  const drawn = await playground.page.evaluate(() => window.drawn);
  for (const character of "动物叫แมว喵に야𝄞") assert.ok(drawn.includes(character), character);
});

test("the picture comes back after the graphics context is lost", async (t) => {
  const playground = await Playground.ready(t);
  const before = await playground.screenshot("before-loss");
  await playground.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    control.restoreContext();
    await next("webglcontextrestored");
  });
  assert.ok(before.equals(await playground.screenshot("after-loss")));
});

test("a download that fails is named, and Retry goes on from there", async (t) => {
  const failingOnce = (url, fail) => ({ prepare: (page) => page.route(url, fail, { times: 1 }) });

  await t.test("before the shell is there", async (t) => {
    const playground = await Playground.open(failingOnce("**/ui-*", (route) => route.abort()));
    t.after(() => playground.close());
    await playground.page.getByText(/Could not download .*ui-.*: the connection failed/).waitFor();
    await playground.screenshot("splash");
    await playground.control("Retry").click();
    await playground.sees("status", /finished/);
  });

  for (const [name, url, answer, message] of [
    ["an error from the server", "**/library/start-*", { status: 503 }, /library\/start-.*: the server answered 503/],
    ["another file in its place", "**/manifest-*", { body: "<html>Log in</html>" }, /manifest-.*\.json/],
  ]) {
    await t.test(name, async (t) => {
      // Nobody waits for it until Run is pressed.
      const playground = await Playground.ready(t, { prepare: (page) => page.route(url, (route) => route.fulfill(answer)) });
      await playground.hasWorkers(1);
      assert.equal(await playground.text("problems"), "");
      await playground.click("Run");
      await playground.sees("problems", message);
      await playground.screenshot("download-failed");
      await playground.page.unroute(url);
      await playground.click("Retry");
      await playground.sees("status", /exit 0/);
      assert.equal(await playground.text("problems"), "");
    });
  }
});

test("what a boot needs is downloaded side by side", async (t) => {
  const prepare = (page) => {
    const pieces = Promise.all(["start", "support"].map((name) => page.waitForRequest(`**/library/${name}-*`)));
    return page.route("**/manifest-*", (route) => pieces.then(() => route.continue()));
  };
  const playground = await Playground.ready(t, { prepare });
  assert.equal((await playground.run()).exitCode, 0);
});

test("so are the classes that a program names", async (t) => {
  const source = `void main() { IO.println(new Phaser(3).getRegisteredParties() + " " + new StreamTokenizer(Reader.of("")).lineno()); }`;
  const playground = await Playground.ready(t);
  // Neither is answered until the other has been asked for.
  const held = [];
  await playground.page.route("**/library/java.base-*", async (route) => {
    if (held.push(route) >= 2) for (const each of held.splice(0, Infinity, undefined, undefined)) await each?.continue();
  });
  await playground.load(classesIn(javac([saved("Far.java", source)])));
  await playground.click("Run");
  await playground.sees("console", "3 1\n");
});

test("the keyboard reaches the buttons", async (t) => {
  const playground = await Playground.ready(t);
  await playground.control("Lessons").waitFor();
  await playground.page.keyboard.press("Tab");
  await playground.page.keyboard.press("Enter");
  await playground.control("invokedynamic by hand").press("Enter");
  await playground.reveal();
  await playground.sees("explanation", /Switchboard/);
  assert.equal(await playground.control("Static and dynamic dispatch").count(), 0);
});
