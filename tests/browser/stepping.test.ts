import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, Playground, program, withNames } from "./playground.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 2 };

const kennel = withNames("Kennel.java");

// The middle of a row of a list that is scrolled to its top. Rows count from 0.
async function rowOf(playground, list, row) {
  const { x, y } = await playground.page.getByLabel(`Pane: ${list}`, { exact: true }).boundingBox();
  return [x + 40, y + 6 + 21 * row + 10];
}

async function stepBy(playground, unit) {
  await playground.click("Size of a step");
  await playground.click(`Step by ${unit}`);
  await playground.settle();
}

// The boxes of the frames come first, the outermost at the top. They count from 0.
async function chooseFrame(playground, frame) {
  const { page } = playground;
  await page.getByRole("group", { name: "Pane: objects", exact: true }).focus();
  for (const key of ["Home", ...Array(frame).fill("ArrowRight"), "Enter"]) {
    await page.keyboard.press(key);
    await playground.settle();
  }
}

test("a console line leads to the call that printed it, with its stack and arguments", async (t) => {
  const playground = await Playground.drawn(t, CLIPBOARD);
  const { mouse, keyboard } = playground.page;
  await playground.load(kennel);
  await playground.run();

  await mouse.click(...(await rowOf(playground, "Console lines", 1)));
  await playground.click("Objects");
  await playground.sees("stack", /PrintStream\.println\(String\)[^]*\n> สุนัข\.喂.*line 5\n[^]*\nKennel\.main.*line 13\n/);
  await playground.sees("stack", /= "กิน ข้าวมันไก่ 和 米饭" \(String\)/);
  const stack = await playground.sees("stack", /this = สุนัข #2.*\n {2}อาหาร = "ข้าวมันไก่ 和 米饭" \(String\)\n {2}克 = 20 \(int\)/);
  await playground.screenshot("stack");
  await playground.click("More for the objects");
  await playground.click("Copy as text");
  await playground.settle();
  assert.equal(await playground.clipboard(), stack);

  await playground.page.getByLabel("Pane: Console lines").focus();
  await keyboard.press("End");
  await keyboard.press("Enter");
  await playground.sees("stack", /println\(int\)[^]*= 41 \(int\)[^]*line 14\n/);
  await playground.click("Back");
  await playground.sees("stack", /println\(String\)[^]*line 5\n/);
});

test("a quiz hides the stack, and the output from its call on", async (t) => {
  const playground = await Playground.ready(t);
  await playground.reveal();
  const whole = await playground.sees("console", /\n$/);
  await playground.click("Quiz me");
  await playground.sees("stack", /^$/);
  const shown = await playground.text("console");
  assert.ok(whole.startsWith(shown) && shown.length < whole.length, shown);
  await playground.screenshot("stack-quiz");
  await playground.click("End quiz");
  await playground.sees("console", whole);
});

test("a breakpoint in the gutter stops the run, and keys step it", async (t) => {
  const playground = await Playground.drawn(t, { colorScheme: "light" });
  const { keyboard } = playground.page;
  await playground.drop([program("Kennel.java")]);
  await playground.sees("console", /41\n$/);
  await playground.page.locator(".cm-line", { hasText: "int eaten" }).click();
  await keyboard.press("F9");
  await playground.click("Run");
  await playground.sees("status", "paused");
  await playground.sees("announcement", /^Breakpoint before 16: iconst_1 · thread main\. Kennel\.main\(String\[\]\), line 13$/);
  assert.equal(await playground.text("console"), "你好\n");
  await stepBy(playground, "instruction");

  for (const bci of [17, 18, 20, 22]) {
    await keyboard.press("F10");
    await playground.sees("stack", new RegExp(`^Paused before ${bci}:`));
  }
  await playground.sees("stack", /top first\n {2}20 \(int\).*\n {2}"ข้าวมันไก่ 和 米饭".*\n {2}สุนัข #2.*\n {2}1 \(int\)\n/);
  await playground.screenshot("paused-light");
  await keyboard.press("F11");
  await playground.sees("stack", /> สุนัข\.喂.*line 4\n[^]*克 = 20 \(int\)/);
  await stepBy(playground, "line");
  await playground.click("Step over");
  await playground.sees("stack", /line 5\n[^]*总数 = 40 \(int\)/);

  await chooseFrame(playground, 0);
  await playground.sees("stack", /> Kennel\.main[^]*dog = สุนัข #2/);
  await playground.page.mouse.click(...(await rowOf(playground, "Console lines", 0)));
  await playground.sees("stack", /^At event \d+[^]*"你好"/);
  await playground.click("Back to the pause");
  await playground.sees("stack", /^Paused/);
  await playground.click("Back");
  await playground.sees("stack", /^Replayed to before 0: [^]*line 4\n[^]*克 = 20/);
  await playground.click("Back to the pause");

  await stepBy(playground, "instruction");
  await keyboard.press("Shift+F11");
  await playground.sees("stack", /^Paused before 25: iadd[^]*top first\n {2}40 \(int\).*\n {2}1 \(int\)\n/);
  await keyboard.press("F8");
  await playground.sees("status", /finished, exit 0/);
  assert.equal(await playground.text("console"), "你好\nกิน ข้าวมันไก่ 和 米饭\n41\n");
});

test("a wait for input and a compiled loop can be paused", async (t) => {
  const playground = await Playground.drawn(t);
  const { keyboard } = playground.page;
  await playground.drop(withNames("Spinner.java"));
  await playground.sees("status", "waiting for input");
  await stepBy(playground, "instruction");
  await playground.click("Pause");
  await playground.sees("stack", /^Paused in 0: invokestatic #\d+, waiting for input/);
  await playground.click("Step over");
  await playground.sees("status", "waiting for input");
  await playground.field("Input").fill("สมชาย 王");
  await playground.field("Input").press("Enter");
  await playground.sees("stack", /^Paused before 3: astore_1[^]*"สมชาย 王"/);

  await keyboard.press("F8");
  await playground.sees("console", /spinning\n$/);
  await playground.control("Pause").waitFor();
  await keyboard.press("F8");
  await playground.sees("stack", /name = "สมชาย 王" \(String\).*\n {2}turns = \d{4,}L/);
  await playground.screenshot("paused");

  // The bytecode has followed the pause, so this is a breakpoint on the paused instruction, set during the run.
  const turns = async (heading) => Number(/turns = (\d+)/.exec(await playground.sees("stack", heading))[1]);
  const before = await turns(/^Paused/);
  await playground.click("Set breakpoint");
  await playground.control("Clear breakpoint").waitFor();
  await playground.click("Continue");
  assert.equal(await turns(/^Breakpoint/), before + 1);
  await playground.click("Stop");
  await playground.sees("status", /stopped/);
});

test("every pane shows where the run is now, and breakpoints stay with their code", async (t) => {
  const playground = await Playground.drawn(t);
  const { page } = playground;
  const line = (text) => page.locator(".cm-line", { hasText: text });
  const breakAt = async (text) => {
    await line(text).locator("span").first().click();
    await page.keyboard.press("F9");
  };
  const pausesAt = async (text) => {
    await page.locator(".selected-line", { hasText: text }).waitFor();
    await playground.sees("status", "paused");
  };
  await playground.drop([program("Pets.java")]);
  await playground.sees("status", "waiting for input");
  await breakAt("String sound");
  await playground.click("Run");
  await pausesAt("String sound");
  await stepBy(playground, "instruction");

  await t.test("before a call, on a loop's second turn", async () => {
    await playground.click("Continue");
    await playground.sees("stack", /a = Cat/);
    await playground.click("Step over");
    await playground.sees("stack", /^Paused before \d+: invokeinterface/);
    assert.doesNotMatch(await playground.text("explanation"), /Dog/);
    await playground.screenshot("before-a-call");
  });

  await t.test("after an edit above, in a recursion", async () => {
    await playground.type("// one\n// two\n");
    await breakAt("return 0;");
    await playground.click("Continue");
    await playground.sees("stack", /^Breakpoint[^]*count\(int\), line 8\n/);
    await pausesAt("return 0;");
    await chooseFrame(playground, 1);
    await playground.sees("stack", /\n> Pets\.count.*\n {2}n = 2/);
    await page.locator("#canvas").press("ArrowDown");
    await playground.sees("stack", /^At event[^]*n = 0/);
    await playground.click("Back to the pause");
  });

  await t.test("over a read of input", async () => {
    await breakAt("int first");
    await playground.click("Continue");
    await pausesAt("int first");
    await playground.click("Step over");
    await playground.sees("stack", /^Paused before \d+: invokevirtual/);
    await playground.click("Step over");
    await playground.sees("status", "waiting for input");
    await playground.settle();
    assert.match(await page.locator(".selected-line").textContent(), /int first/);
    await playground.field("Input").press("Enter");
    await playground.sees("stack", /^Paused before \d+: istore/);
  });

  await t.test("all are listed, and one in bytecode goes when its method changes", async () => {
    await playground.click("Bytecode");
    await playground.click("Set breakpoint");
    await playground.click("Breakpoints (4)");
    await playground.control(/^Clear Pets\.main\(String\[\]\), instruction \d+$/).waitFor();
    await playground.screenshot("breakpoints");
    await playground.click("Clear Pets.java, line 16");
    await playground.click("Source");
    await line("count(2);").click({ position: { x: 300, y: 5 } });
    await page.keyboard.insertText(" count(0);");
    await playground.click("Run");
    await playground.sees("problems", /The breakpoint at Pets\.main.* is gone/);
    await playground.click("Breakpoints (2)");
    await playground.click("Clear all breakpoints");
    await playground.click("Continue");
    await playground.sees("status", "waiting for input");
  });
});

for (const colorScheme of ["dark", "light"]) {
  test(`a run starts paused and is stepped by touch on a ${colorScheme} phone`, async (t) => {
    const playground = await Playground.drawn(t, { ...PHONE, colorScheme });
    const tap = async (name) => {
      const { x, y, width, height } = await playground.control(name).boundingBox();
      await playground.page.touchscreen.tap(x + width / 2, y + height / 2);
      await playground.settle();
    };
    await playground.load(kennel);
    await playground.run();
    await playground.page.touchscreen.tap(...(await rowOf(playground, "Console lines", 1)));
    await tap("Objects");
    await playground.sees("stack", /line 5\n/);
    await playground.screenshot(`stack-phone-${colorScheme}`);

    await tap("Size of a step");
    await tap("Start paused");
    await playground.sees("stack", /^Paused before 0: new/);
    await tap("Size of a step");
    await tap("Step by line");
    for (const [button, line] of [["Step over", 12], ["Step over", 13], ["Step into", 4]]) {
      await tap("Size of a step");
      await tap(button);
      await playground.sees("stack", new RegExp(`\n> .*line ${line}\n`));
    }
    await playground.screenshot(`paused-phone-${colorScheme}`);
  });
}
