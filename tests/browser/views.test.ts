import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { classesIn, compiled, javac, Playground, program, saved } from "./playground.ts";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const CODE_ROW = 21;

async function click(playground, name) {
  await playground.click(name);
  await playground.settle();
}

async function press(playground, ...keys) {
  for (const key of keys) {
    await playground.page.keyboard.press(key);
    await playground.settle();
  }
}

const list = (playground, name) => playground.page.getByRole("group", { name: `Pane: ${name}`, exact: true });

async function clickIn(playground, name, x, y) {
  const box = await list(playground, name).boundingBox();
  await playground.page.mouse.click(box.x + x, box.y + y);
  await playground.settle();
}

async function copied(playground, button) {
  await click(playground, button);
  return playground.clipboard();
}

// As a browser reads the saved file.
async function savedSvg(playground, subject) {
  const download = playground.page.waitForEvent("download");
  await click(playground, `Save SVG of the ${subject}`);
  const text = readFileSync(await (await download).path(), "utf8");
  const { tags, labels } = await playground.page.evaluate((svg) => {
    const elements = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")];
    const texts = elements.filter(({ tagName }) => tagName === "text");
    return { tags: elements.map(({ tagName }) => tagName), labels: texts.map(({ textContent }) => textContent) };
  }, text);
  assert.deepEqual(tags.filter((tag) => !["svg", "title", "rect", "polyline", "text"].includes(tag)), []);
  return labels.join(" | ");
}

async function run(playground, classes, main) {
  await playground.drop(classes);
  await playground.control(`Run`).waitFor();
  await playground.control(`Choose a class, now ${main}`).waitFor();
  await playground.sees("status", /exit 0/);
  await playground.settle();
}

const squeezed = (text) => text.split("\n").map((line) => line.replaceAll(/\s/g, "")).filter(Boolean);

// Without what the listing leaves out.
function javap(path) {
  const options = ["-J-XX:TieredStopAtLevel=1", "-v", "-p", path];
  const text = execFileSync("javap", options, { encoding: "utf8" })
    .replace(/^[^]*?Compiled from.*\n/, "")
    .replace(/, attributes: \d+/, "")
    .replaceAll(/^[{}]$/gm, "")
    .replaceAll(/^( *)(StackMapTable|Exceptions|InnerClasses):.*\n(\1 .*\n)*/gm, "");
  const pool = /^Constant pool:\n( .*\n)*/m.exec(text)[0];
  const bootstraps = /^BootstrapMethods:\n( .*\n)*/m.exec(text)?.[0] ?? "";
  return { code: squeezed(text.replace(pool, "").replace(bootstraps, "") + bootstraps), pool: squeezed(pool + bootstraps) };
}

test("the listing agrees with javap, also for a class that never ran", async (t) => {
  const playground = await Playground.ready(t, CLIPBOARD);
  const classes = compiled("Listed.java").sort((a, b) => (basename(a, ".class") < basename(b, ".class") ? -1 : 1));
  await run(playground, classes, "Listed");
  for (const [row, path] of classes.entries()) {
    await click(playground, /^Choose a class/);
    await clickIn(playground, "class file", 60, 20 + 30 * row);
    await click(playground, "Constant pool");
    const pool = squeezed(await copied(playground, "Copy the listing"));
    await click(playground, "Bytecode");
    assert.deepEqual({ code: squeezed(await copied(playground, "Copy the listing")), pool }, javap(path));
  }
});

test("the views of one run are linked", async (t) => {
  const playground = await Playground.ready(t, CLIPBOARD);
  await run(playground, compiled("Harbor.java"), "Harbor");

  await t.test("the keyboard selects an instruction, and follows its references there and back", async () => {
    await list(playground, "class file").focus();
    await press(playground, "ArrowUp", "Enter");
    await playground.sees("explanation", /^bipush 55: Pushes an int[^]*Line: 6/);
    await press(playground, "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await playground.sees("explanation", /Bootstrap method: java\.lang\.invoke\.LambdaMetafactory/);
    for (const step of ["Go to #16", "Go to bootstrap 0"]) {
      await playground.control(step).focus();
      await press(playground, "Enter");
    }
    assert.match(await copied(playground, "Copy the listing"), /^Constant pool:/);
    await click(playground, "Go back in the class");
    await playground.control("Go to bootstrap 0").waitFor();
    await click(playground, "Go back in the class");
    await playground.control("Go to #16").waitFor();
    assert.match(await copied(playground, "Copy the listing"), /^public class Harbor/);
  });

  await t.test("the gutter sets a breakpoint, and a reference is a link", async () => {
    await list(playground, "class file").focus();
    await press(playground, "Home");
    await clickIn(playground, "class file", 46 + 4 + 7 * "  this_class: #".length, 6 + 4.5 * CODE_ROW);
    assert.match(await copied(playground, "Copy the listing"), /^Constant pool:/);
    await click(playground, "Go back in the class");

    const lines = (await copied(playground, "Copy the listing")).split("\n");
    const y = 6 + (lines.findIndex((line) => line.includes("0: aload_0")) + 0.5) * CODE_ROW;
    await clickIn(playground, "class file", 300, y);
    await playground.sees("explanation", /^aload_0: [^]*new Harbor\(\)/);
    await clickIn(playground, "class file", 12, y);
    await click(playground, "Clear breakpoint");
    await playground.control("Set breakpoint").waitFor();
  });

  await t.test("a call site is selected by a click or a key", async () => {
    await click(playground, "Call sites");
    await clickIn(playground, "call sites", 100, 6 + 3.5 * 46);
    await playground.sees("explanation", /Selected method: Ferry\.load\(I\)V/);
    await press(playground, "ArrowUp");
    await playground.sees("explanation", /Selected method: java\.lang\.Object\.<init>/);
    assert.match(await savedSvg(playground, "call sites"), /:6 \| Harbor \| Vessel\.load\(int\) \| dynamic \| monomorphic: Ferry/);
  });

  await t.test("an arrow of the sequence diagram selects its call", async () => {
    await click(playground, "Sequence");
    await clickIn(playground, "sequence", 200, 6 + 4.5 * 36);
    await playground.sees("explanation", /Selected method: Ferry\.load\(I\)V/);
    assert.match(await savedSvg(playground, "sequence diagram"), /^JVM, library \| Harbor \| Ferry \| Vessel .*Ferry\.horn/);
  });

  await t.test("the classes are those of the selected call", async () => {
    await click(playground, "Classes");
    assert.match(await savedSvg(playground, "class hierarchy"), /Vessel \| load\(int\) \| resolved .*Ferry \| load\(int\) \| selected/);
    assert.match(await savedSvg(playground, "method tables"), /load\(int\) \| Vessel \| Ferry \| →/);
    assert.match(await copied(playground, "Copy as Markdown"), /`Ferry` overrides[^]*### 3\. Run time[^]*\*\*selected\*\*/);
    await press(playground, "ArrowDown", "ArrowDown");
    assert.match(await savedSvg(playground, "handle tree"), /Harbor\$\$Lambda/);
  });
});

test("names that look like markup stay text in what is exported", async (t) => {
  const playground = await Playground.ready(t, CLIPBOARD);
  // A class's name may hold what a Java identifier cannot.
  const name = "<script>`]]>|\x1b&";
  const placeholder = "N".repeat(name.length);
  const source = `public class Odd {
    void show() {}
    public static void main(String[] args) { Odd odd = new ${placeholder}(); odd.show(); }
  }
  class ${placeholder} extends Odd { void show() {} }`;
  const classes = classesIn(javac([saved("Odd.java", source)])).map((path) =>
    saved(basename(path), Buffer.from(readFileSync(path, "latin1").replaceAll(placeholder, name), "latin1")),
  );
  await run(playground, classes, "Odd");
  const shown = name.replace("\x1b", "\\u001b");
  assert.ok((await copied(playground, "Copy as Markdown")).includes(`\`\` ${shown}.show() \`\``));
  const pictures = { "class hierarchy": "Classes", "method tables": "Classes", "call sites": "Call sites", "sequence diagram": "Sequence" };
  for (const [subject, tab] of Object.entries(pictures)) {
    await click(playground, tab);
    assert.ok((await savedSvg(playground, subject)).includes(shown), subject);
  }
});

test("on a phone, a finger reaches every view of a program with Chinese and Thai names", async (t) => {
  const playground = await Playground.ready(t, { viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: "light" });
  const tap = async (name) => {
    const { x, y, width, height } = await playground.control(name).boundingBox();
    await playground.page.touchscreen.tap(x + width / 2, y + height / 2);
    await playground.settle();
  };
  await playground.drop(classesIn(javac([program("Scripts.java")])));
  await playground.sees("explanation", /Selected method: Scripts\$แมว\.叫/);
  await tap("Calls");
  for (const tab of ["Call sites", "Sequence", "Classes"]) {
    await tap(tab);
    await playground.screenshot(`phone-${tab}`);
  }
  assert.match(await savedSvg(playground, "method tables"), /叫\(\) \| 动物 \| แมว \| →/);
  await tap("Code");
  await tap(/^Go to #/);
  await playground.control("Go back in the class").waitFor();
  await playground.screenshot("phone-pool");
});
