// Nothing typed is lost, and a reload changes nothing. tests/page has the same rules in many more cases, without a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLIPBOARD, compiled, FIXED_ORIGIN_SITE, folderOf, javac, newFolder, packed, Playground, profileOnDisk, saved } from "./playground.ts";

const MAIN = `public class Main {
  public static void main(String[] args) throws Exception {
    var data = java.nio.file.Path.of("data.txt");
    System.out.println(new Dog().says() + (java.nio.file.Files.exists(data) ? " " + java.nio.file.Files.readString(data) : ""));
  }
}`;
const [loose, jarred] = ["loose", "jar"].map((word) =>
  javac([saved("Main.java", MAIN), saved("Dog.java", `class Dog { String says() { return "${word}"; } }`)]),
);
const bytesOf = (folder, name) => readFileSync(join(folder, name));

test("a second tab never takes the first one's work", async (t) => {
  const first = await Playground.ready(t);
  const context = first.page.context();
  await first.paste("void main() { IO.println(1); } // the first tab's");
  await first.savedWork();
  const second = await Playground.open({ context });
  await second.shows("the first tab's");

  await first.type("// later\n");
  await second.reload();
  assert.doesNotMatch(await second.page.locator(".cm-content").textContent(), /later/);
  await second.paste("class Other { void main() {} }");
  await first.page.close();
  await second.sees("status", /exit 0/);
  assert.deepEqual(await second.savedWork(), ["Other.java", "Orchestra.java"]);
  await second.reopen("Orchestra.java");
  await second.shows("// later");
});

for (const kind of ["temporary", "lasting"]) {
  test(`text typed just after a large drop survives closing the tab, in a ${kind} profile`, async (t) => {
    const first = await Playground.ready(t, kind === "lasting" ? { context: await profileOnDisk(newFolder()) } : {});
    await first.type("// before\n");
    await first.drop([packed("large.jar", { "noise.bin": randomBytes(12_000_000) }, "--no-compress")]);
    // The drop's run brings the console forward, so Files is opened after that has begun.
    await first.page.evaluate(() => window.glassjar.stop());
    await first.click("Files");
    await first.control("Remove large.jar").waitFor();
    await first.type("// after\n");
    await first.page.waitForTimeout(200);
    const second = await first.page.context().newPage();
    await first.page.close();

    const reopened = new Playground(second);
    await second.goto(first.site);
    await reopened.shows("// after");
    await reopened.click("Files");
    // The jar is there too, or else the page says that it is not.
    await reopened.settle();
    assert.equal(await reopened.control("Remove large.jar").count(), /without large\.jar/.test(await reopened.text("problems")) ? 0 : 1);
  });
}

test("an entry that cannot be read is named, and the page still works", async (t) => {
  const playground = await Playground.ready(t);
  await playground.type("// mine\n");
  await playground.savedWork();
  await playground.page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("glassjar-work").onsuccess = ({ target }) => {
          const writing = target.result.transaction("records", "readwrite");
          writing.objectStore("records").openCursor().onsuccess = ({ target }) => target.result.update(new Uint8Array(9));
          writing.oncomplete = () => done();
        };
      }),
  );
  await playground.reload();
  await playground.sees("problems", "The saved work Orchestra.java is cut short or damaged.\n");
  await playground.sees("status", /finished/);
});

test("what was dropped last wins, across a reload, and a new program is shared alone", async (t) => {
  const playground = await Playground.ready(t, CLIPBOARD);
  await playground.drop([join(loose, "Main.class")]);
  await playground.sees("console", /NoClassDefFoundError: Dog/);
  await playground.drop([join(loose, "Dog.class")]);
  await playground.sees("console", "loose\n");
  assert.equal(await playground.text("problems"), "");
  await playground.reload();
  await playground.drop([packed("dog.jar", { "Dog.class": bytesOf(jarred, "Dog.class") })]);
  await playground.sees("console", "jar\n");

  const project = (data) => ({ "Main.class": bytesOf(loose, "Main.class"), "Dog.class": bytesOf(loose, "Dog.class"), "data.txt": data });
  for (const [word, path] of [["zip", packed("app.zip", project("zip"), "--no-manifest")], ["folder", folderOf(project("folder"))]]) {
    await playground.drop([saved("data.txt", "old")]);
    await playground.sees("console", / old\n$/);
    await playground.drop([path]);
    await playground.sees("console", `loose ${word}\n`);
  }

  await playground.drop([saved("grades.csv", "Ann,A")]);
  await playground.click("Share");
  await playground.sees("announcement", /It holds .*grades\.csv/);
  await playground.screenshot("share-contents");
  await playground.page.keyboard.press("Escape");
  await playground.drop(compiled("Endless.java"));
  await playground.sees("console", "going round\n");
  await playground.click("Stop");
  await playground.sees("status", /stopped/);
  await playground.click("Share");
  await playground.sees("announcement", "The link is copied. It holds Endless.class, the selected call.");

  await playground.page.keyboard.press("Escape");
  await playground.drop([newFolder()]);
  await playground.sees("problems", /^The folder files-\w+ holds no files\.\n$/);
});

test("Open says when the browser has not promised to keep the work", async (t) => {
  const answer = () => {
    navigator.storage.persist = async () => !(window.asked = true);
  };
  const playground = await Playground.ready(t, { prepare: (page) => page.addInitScript(answer) });
  await playground.type("// mine\n");
  assert.ok(await playground.page.evaluate(() => window.asked));
  await playground.click("Open");
  await playground.control("Delete Orchestra.java").waitFor();
  await playground.screenshot("not-persistent");
});

test("saved work opens whole from a profile that the first release wrote", async (t) => {
  const profile = newFolder();
  execFileSync("tar", ["xzf", join(import.meta.dirname, "first_release/profile.tar.gz"), "-C", profile]);
  const playground = await Playground.ready(t, { context: await profileOnDisk(profile), site: FIXED_ORIGIN_SITE });
  const prints = async (stdout) => assert.deepEqual(await playground.run(), { exitCode: 0, stdout, stderr: "" });
  await prints("back\n");
  await playground.click("Files");
  await playground.control("Remove zeros.bin").waitFor();

  // The outputs are those of write_profile.ts.
  for (const [title, stdout] of [["Orchestra.java", "สวัสดี 你 好\n"], ["Caller.java and Log.java", "new Object\n"], [/^hello\.zip and/, "edited Ann\n"]]) {
    await playground.reopen(title);
    await prints(stdout);
  }
  const titles = await playground.savedWork();
  await playground.type("// now\n");
  await playground.reload();
  await playground.shows("// now");
  await prints("edited Ann\n");
  assert.deepEqual((await playground.savedWork()).slice(1), titles);
});
