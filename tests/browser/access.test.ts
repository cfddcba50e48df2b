// Touch, keyboard, contrast, sharpness, other scripts, rest, and browsers that lack something.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { classesIn, javac, Playground, ROOT, saved } from "./playground.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const LAST_LESSON = "Two threads, two locks";

const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel);
const hasFocus = ({ page }, label) => page.waitForFunction((label) => document.activeElement.ariaLabel === label, label);
const pane = ({ page }, name) => page.getByRole("group", { name: `Pane: ${name}`, exact: true });
const center = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

function program(name, body) {
  return classesIn(javac([saved(`${name}.java`, `public class ${name} { ${body} }`)]));
}

test("text has a contrast of 4.5:1 on every ground, in both themes", () => {
  const header = readFileSync(join(ROOT, "shell/ui/widgets/theme.h"), "utf8");
  const luminance = (hex) => {
    const [red, green, blue] = [...Buffer.from(hex, "hex")]
      .map((byte) => byte / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const themes = header.split("kLightTheme");
  assert.equal(themes.length, 2);
  for (const source of themes) {
    const theme = Object.fromEntries([...source.matchAll(/(\w+) = rgb\(0x(\w{6})\)/g)].map(([, name, hex]) => [name, hex]));
    const grounds = ["bar", "pane", "card", "button", "selection"];
    const inks = Object.keys(theme).filter((name) => ![...grounds, "line", "accent", "on_accent"].includes(name));
    assert.ok(inks.length >= 14);
    for (const pair of [["on_accent", "accent"], ...inks.flatMap((ink) => grounds.map((ground) => [ink, ground]))]) {
      const [dark, light] = pair.map((name) => luminance(theme[name]) + 0.05).sort((one, other) => one - other);
      assert.ok(light / dark >= 4.5, `${pair.map((name) => `${name} #${theme[name]}`).join(" on ")}: ${light / dark}`);
    }
  }
});

test("the keyboard", async (t) => {
  const playground = await Playground.ready(t, { viewport: { width: 1200, height: 600 } });
  await playground.reveal();
  const { keyboard } = playground.page;

  await t.test("goes into a menu, round it and back", async () => {
    await playground.control("Lessons").press("Enter");
    await hasFocus(playground, "Static and dynamic dispatch");
    await keyboard.press("ArrowDown");
    assert.equal(await focused(playground), "The five invoke instructions");
    await keyboard.press("Shift+Tab");
    await keyboard.press("ArrowUp");
    assert.equal(await focused(playground), LAST_LESSON);
    await playground.page.locator(":focus:not([data-out-of-sight])").waitFor();
    await playground.screenshot("keyboard-menu");
    await keyboard.press("Escape");
    await hasFocus(playground, "Lessons");
  });

  await t.test("moves over a list's rows, and selects one", async () => {
    await pane(playground, "calls").focus();
    await keyboard.press("End");
    await keyboard.press("ArrowUp");
    await keyboard.press("Enter");
    await playground.sees("explanation", /^soloist\.sound\(note\)/);
    await playground.screenshot("keyboard-list");
  });

  await t.test("scrolls a pane", async () => {
    const picture = async () => playground.page.screenshot({ clip: await pane(playground, "why").boundingBox() });
    const after = (key) => keyboard.press(key).then(() => playground.settle()).then(picture);
    await pane(playground, "why").focus();
    const top = await after("Home");
    assert.ok(!top.equals(await after("PageDown")));
    assert.ok(top.equals(await after("Home")));
  });

  await t.test("is told which tab is current", async () => {
    assert.equal(await playground.control("Bytecode").getAttribute("aria-current"), null);
    await playground.control("Bytecode").press("Space");
    await playground.page.locator("[aria-label=Bytecode][aria-current=true]").waitFor();
  });
});

test("a finger", async (t) => {
  const playground = await Playground.ready(t, PHONE);
  const { page } = playground;
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = async (name) => page.touchscreen.tap(...Object.values(center(await playground.control(name).boundingBox())));
  const drag = async ({ x, y }, distance) => {
    await touch("touchStart", { x, y });
    await playground.settle();
    for (let step = 1; step <= 8; step++) {
      await touch("touchMove", { x, y: y + (distance * step) / 8 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  const rest = () => sleep(400).then(() => playground.settle());

  await t.test("drags a menu without choosing from it", async () => {
    await tap("Lessons");
    const item = playground.control("Single and double dispatch");
    const top = async () => (await item.boundingBox()).y;
    const start = await top();
    await drag({ x: 200, y: 500 }, -40);
    await rest();
    await touch("touchEnd");
    await playground.settle();
    assert.ok(start - (await top()) >= 25 && start - (await top()) <= 45, `it moved ${start - (await top())}`);
    await page.keyboard.press("Escape");
    await item.waitFor({ state: "detached" });
  });

  await t.test("drags and flings a list without selecting, and selects with a tap", async () => {
    await playground.load(program("Count", "static void tick() {} void main() { for (int i = 0; i < 2000; i++) tick(); }"));
    await playground.run();
    await tap("Calls");
    const point = center(await pane(playground, "calls").boundingBox());
    const selected = async () => {
      await page.touchscreen.tap(point.x, point.y);
      await playground.settle();
      return Number(/event (\d+)/.exec(await playground.text("status"))[1]);
    };
    const first = await selected();
    const status = await playground.text("status");
    await drag(point, -140);
    await rest();
    await touch("touchEnd");
    await playground.settle();
    assert.equal(await playground.text("status"), status);
    const dragged = (await selected()) - first;
    assert.ok(dragged >= 4 && dragged <= 6, `${dragged} rows`);

    await drag({ x: point.x, y: point.y + 140 }, -280);
    await touch("touchEnd");
    await rest();
    await selected(); // this may only stop the list
    const flung = (await selected()) - first - dragged;
    assert.ok(flung > 10, `${flung} rows`);
  });

  await t.test("leaves nothing hovered, and presses what it only just misses", async () => {
    const box = await playground.control("Lessons").boundingBox();
    const before = await page.screenshot({ clip: box });
    await page.touchscreen.tap(center(box).x, box.y - 5);
    await playground.control("Single and double dispatch").waitFor();
    await tap("Lessons");
    await playground.control("Single and double dispatch").waitFor({ state: "detached" });
    await playground.settle();
    assert.ok(before.equals(await page.screenshot({ clip: box })));
  });

  await t.test("pinches to zoom", async () => {
    const status = await playground.text("status");
    const { x, y } = center(await pane(playground, "calls").boundingBox());
    await touch("touchStart", { x: x - 20, y }, { x: x + 20, y });
    for (let gap = 30; gap < 150; gap += 10) await touch("touchMove", { x: x - gap, y }, { x: x + gap, y });
    await touch("touchEnd");
    await page.waitForFunction(() => visualViewport.scale > 1.5);
    assert.equal(await playground.text("status"), status);
  });
});

test("the canvas has a pixel for each of the screen's, at any ratio", async (t) => {
  const recordViewports = () => {
    const { viewport } = WebGL2RenderingContext.prototype;
    window.viewports = new Set();
    WebGL2RenderingContext.prototype.viewport = function (...box) {
      window.viewports.add(box.slice(2).join());
      viewport.apply(this, box);
    };
  };
  const playground = await Playground.drawn(t, { prepare: (page) => page.addInitScript(recordViewports) });
  const session = await playground.page.context().newCDPSession(playground.page);
  for (const [index, ratio] of [1.25, 1.5, 2, 3, 1].entries()) {
    const [width, height] = [702 + index, 501];
    await session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
    const wanted = [width, height].map((size) => Math.round(size * ratio)).join();
    await playground.page.waitForFunction((wanted) => {
      const canvas = document.querySelector("canvas");
      return [canvas.width, canvas.height].join() === wanted && window.viewports.has(wanted);
    }, wanted);
  }
});

test("Thai is drawn a cluster at a time, also where a line wraps", async (t) => {
  const recordDrawing = () => {
    const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.add(text);
      fillText.call(this, text, ...rest);
    };
  };
  const thai = "ที่นี่ป่าน้ำผู้ใหญ่ปี่ตั้งสิทธิ์";
  const chinese = "编译器选择签名，对象选择方法体。";
  const playground = await Playground.drawn(t, { ...PHONE, deviceScaleFactor: 2, prepare: (page) => page.addInitScript(recordDrawing) });
  await playground.drop(program("Words", `void พิมพ์ที่นี่() { IO.println("${thai.repeat(4)}\\n${chinese.repeat(2)}"); } void main() { พิมพ์ที่นี่(); }`));
  await playground.sees("console", `${thai.repeat(4)}\n${chinese.repeat(2)}\n`);
  await playground.click("Calls");
  await playground.screenshot("thai-and-chinese");
  const drawn = await playground.page.evaluate(() => [...window.drawn]);
  for (const { segment } of new Intl.Segmenter("th").segment(thai + chinese)) assert.ok(drawn.includes(segment), segment);
  assert.deepEqual(drawn.filter((text) => /^\p{Mark}/u.test(text)), []);
});

test("at rest there are no frames, timers or messages, in the page or its workers", async (t) => {
  const countWork = () => {
    globalThis.work = [];
    for (const [owner, name] of [
      [globalThis, "requestAnimationFrame"],
      [globalThis, "setTimeout"],
      [globalThis, "setInterval"],
      [globalThis, "postMessage"],
      [MessagePort.prototype, "postMessage"],
    ]) {
      const original = owner[name];
      owner[name] = function (...given) {
        globalThis.work.push(name);
        return original.apply(this, given);
      };
    }
  };
  const playground = await Playground.ready(t);
  await playground.reveal();
  const { page } = playground;
  await playground.hasWorkers(1);
  const scopes = [page, ...page.workers()];
  for (const scope of scopes) await scope.evaluate(countWork);
  const workInASecond = async () => {
    for (const scope of scopes) await scope.evaluate(() => (globalThis.work.length = 0));
    await sleep(1000);
    return (await Promise.all(scopes.map((scope) => scope.evaluate(() => globalThis.work)))).flat();
  };
  await playground.click("Next");
  assert.notDeepEqual(await page.evaluate(() => globalThis.work), []);
  // The spare worker may still be booting.
  let work = await workInASecond();
  for (let tries = 0; tries < 20 && work.length > 0; tries++) work = await workInASecond();
  assert.deepEqual(work, []);
});

test("a browser that lacks something is told what", async (t) => {
  const hobble = () => {
    const { validate } = WebAssembly;
    WebAssembly.validate = (bytes) => !bytes.includes(0xfd) && validate(bytes);
    HTMLCanvasElement.prototype.getContext = () => null;
    delete window.Worker;
  };
  const { page } = await Playground.open({ prepare: (page) => page.addInitScript(hobble) });
  t.after(() => page.context().close());
  await page.getByText("This browser lacks WebAssembly SIMD, WebGL 2 and web workers").waitFor();
});
