import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expectedOf, hotspot, javac, newFolder, Playground, saved } from "./playground.ts";

const BLOG_SAMPLE = `package com.example.pets;

public class 宠物店 {
    static class สัตว์ { String 叫() { return "…"; } }
    static class แมว extends สัตว์ { String 叫() { return "喵 เหมียว"; } }

    public static void main(String[] args) {
        สัตว์ ตัวนี้ = new แมว();
        System.out.println("𝄞 " + ตัวนี้.叫());
    }
}
`;

// One page, so that javac starts once.
test("the editor", async (t) => {
  const playground = await Playground.ready(t);
  await playground.reveal();
  const { page } = playground;
  const refused = [];
  page.on("console", (message) => /image.*Content.Security.Policy/s.test(message.text()) && refused.push(message.text()));
  const compileAndSee = async (region, wanted) => {
    await page.keyboard.press("Control+Enter");
    await playground.sees(region, wanted);
  };

  await t.test("underlines calls by binding, and selects and follows them", async () => {
    assert.deepEqual(await page.locator(".call.dynamic").allTextContents(), [
      "soloist.play()",
      "soloist.tune(pitch)",
      "soloist.sound(note)",
    ]);
    await page.locator(".call.static", { hasText: "soloist.section()" }).click();
    await playground.sees("explanation", /Selected method: Instrument\.section/);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Alt+Enter");
    await playground.sees("explanation", /Selected method: Violin\.play/);
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowDown");
    await page.locator(".selected-line", { hasText: 'IO.println("Violin.play()")' }).waitFor();
  });

  await t.test("runs a pasted sample with a package and any class name", async () => {
    await playground.paste(BLOG_SAMPLE);
    await compileAndSee("console", hotspot(javac([saved("宠物店.java", BLOG_SAMPLE)]), "com.example.pets.宠物店"));
    await playground.sees("explanation", /Selected method: com\.example\.pets\.宠物店\$แมว\.叫/);
    await page.locator(".selected").first().waitFor();
    assert.equal((await page.locator(".selected").allTextContents()).join(""), "ตัวนี้.叫()");
    await playground.click("Source file");
    await playground.control("Download 宠物店.java").waitFor();
    await playground.screenshot("editor-scripts");
    await page.keyboard.press("Escape");
    await playground.settle();
  });

  await t.test("takes the paste back, although the file has a new name", async () => {
    await page.locator(".cm-line").first().click();
    await page.keyboard.press("Control+z");
    await compileAndSee("console", expectedOf("static-and-dynamic"));
  });

  await t.test("names a web page's spaces and quotes, and offers to replace them", async () => {
    await playground.paste("void main() {\n\u00a0\u00a0IO.println(“straight”);\n}\n");
    await compileAndSee("problems", /:2:1: error: no-break space/);
    await playground.screenshot("straighten");
    await playground.click("Replace them");
    await playground.sees("console", "straight\n");
  });

  await t.test("shows javac's errors in place", async () => {
    await playground.paste("public class Main {\n    void main() {\n        new Log().write(missing);\n    }\n}\n");
    await compileAndSee("problems", /Main\.java:3:25: error: cannot find symbol/);
    const error = page.locator(".cm-lintRange-error", { hasText: "missing" });
    await error.hover();
    await page.locator(".cm-diagnostic", { hasText: "cannot find symbol" }).first().waitFor();
    await page.screenshot({ path: "build/web/screenshots/editor-error.png" });
    await error.dblclick();
    await page.keyboard.type('"hi"');
  });

  await t.test("holds several files, and compiles one alone under its caller", async () => {
    const log = (more) => `class Log {\n    void write(Object any) { IO.println("Object"); }\n${more}}\n`;
    await playground.click("Add a file");
    await playground.shows("class Class1");
    await playground.paste(log(""));
    await compileAndSee("console", "Object\n");

    await playground.click("Main.java");
    await playground.shows("class Main");
    await playground.click("Log.java");
    await playground.shows("class Log");
    await playground.paste(log('    void write(String text) { IO.println("String"); }\n').replace('"Object"', '"new Object"'));
    await playground.click("Source file");
    await playground.click("Compile only Log.java");
    await playground.sees("console", "new Object\n");
    await playground.sees("status", /exit 0/);
    await playground.screenshot("compiled-alone");
    await playground.reload();
    await playground.control("Compile all").waitFor();
    assert.equal((await playground.run()).stdout, "new Object\n");
    await playground.click("Compile all");
    await playground.sees("console", "String\n");
  });

  await t.test("edits a source that came in a zip, and keeps the edit", async () => {
    const hello = (word) => `public class Hello { void main() { IO.println("${word}"); } }`;
    const project = newFolder();
    cpSync(saved("Hello.java", hello("zipped")), join(project, "hello/src/Hello.java"));
    const zip = join(newFolder(), "hello.zip");
    execFileSync("jar", ["--create", "--no-manifest", "--file", zip, "-C", project, "."]);
    await playground.drop([zip]);
    await playground.sees("console", "zipped\n");
    await playground.paste(hello("edited"));
    await compileAndSee("console", "edited\n");
    await playground.click("Open");
    await playground.click(/^hello\.zip, /);
    await playground.sees("status", "not run yet");
    await compileAndSee("console", "edited\n");
  });

  await t.test("shares that edit with a selected call, and the link opens in a clean profile", async (t) => {
    await playground.sees("status", /exit 0/);
    await page.locator(".call", { hasText: "println" }).click();
    const explanation = await playground.sees("explanation", /Selected method: java\.lang\.IO\.println/);
    await playground.click("Share");
    await playground.control("Copy the embed code").waitFor();
    const receiver = await Playground.drawn(t, { fragment: new URL(page.url()).hash });
    await receiver.sees("console", "edited\n");
    await receiver.sees("explanation", explanation);
  });
  assert.deepEqual(refused, []);
});

test("work is saved as it is typed, and nothing overwrites it", async (t) => {
  const first = await Playground.ready(t);
  const reopen = async (playground, nth, text) => {
    await playground.click("Open");
    await playground.click(playground.control("Orchestra.java").nth(nth));
    await playground.shows(text);
  };

  await first.type("// one\n");
  await first.field("Program arguments").fill("kept");
  await first.settle();
  await first.page.reload();
  await first.shows("// one");
  assert.equal(await first.field("Program arguments").inputValue(), "kept");

  await t.test("an example", async () => {
    await first.click("Lessons");
    await first.click("The five invoke instructions");
    await first.reveal();
    await first.sees("console", expectedOf("five-instructions"));
    await first.type("// another lesson\n");
    await reopen(first, 0, "// one");
  });

  await t.test("a dropped file of the same name", async () => {
    await first.load([saved("Orchestra.java", "class Orchestra { void main() {} } // dropped")]);
    await first.shows("// dropped");
    await reopen(first, 1, "// one");
    await first.type("// two\n");
  });

  await t.test("Delete asks twice", async () => {
    await first.click("Open");
    await first.control("Orchestra.java").nth(1).waitFor();
    await first.click(first.control("Delete Orchestra.java").nth(1));
    await first.screenshot("saved-work");
    await first.click("Delete Orchestra.java for good");
    await first.control("Orchestra.java").nth(1).waitFor({ state: "detached" });
  });
});

test("it says so when the browser will not save", async (t) => {
  const refuse = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const playground = await Playground.ready(t, { prepare: (page) => page.addInitScript(refuse) });
  await playground.paste("// typed");
  await playground.sees("problems", /could not save your work.*Share/);
});

test("the chosen theme is remembered", async (t) => {
  const playground = await Playground.ready(t);
  const editorIs = (color) =>
    playground.page.waitForFunction(
      (wanted) => getComputedStyle(document.querySelector("#editor").shadowRoot.firstChild).backgroundColor === wanted,
      color,
    );
  await playground.click("More");
  await playground.click("Light theme");
  await editorIs("rgb(255, 255, 255)");
  await playground.page.reload();
  await playground.click("More");
  await playground.control("Dark theme").waitFor();
  await editorIs("rgb(255, 255, 255)");
});
