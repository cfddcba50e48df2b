import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { english, translatedTags, translation } from "../../tools/messages/catalogue.ts";
import { expectedOf, PATIENCE_MS, Playground, ROOT } from "./playground.ts";

const TOO_MANY_TO_RECORD = 100_000;
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const read = (...path) => readFileSync(join(ROOT, "examples", ...path), "utf8");
const COURSE = JSON.parse(read("course.json"))
  .flatMap(({ lessons }) => lessons)
  .map((name) => ({ name, ...JSON.parse(read(name, "example.json")) }));
const plain = (text) => text.replaceAll("`", "");
const sourceOf = (name) => globSync("*.java", { cwd: join(ROOT, "examples", name) }).map((file) => read(name, file)).join("");

// The texts of a language, by id.
function textsIn(tag) {
  const sources = english();
  const translated = tag === "en" ? {} : translation(tag, sources).messages;
  return Object.fromEntries(sources.map(({ id, forms }) => [id, (translated[id] ?? forms)[0]]));
}

async function says(playground, text) {
  await playground.page.waitForFunction((wanted) => document.querySelector("#lesson").textContent.includes(wanted), plain(text));
}

// The screen and what a screen reader is told, without the lesson's own words.
async function besideLesson(playground, regions = []) {
  const own = (await playground.text("lesson")).split("\n");
  const lines = (await playground.screenText()).split("\n").filter((line) => !own.includes(line.trim()));
  return [...lines, ...(await Promise.all(regions.map((region) => playground.text(region))))].join("\n");
}

// A note names what is on the screen in curly quotes. Objects take a while, as the run is replayed for them.
async function showsWhatItNames(playground, note, source) {
  const quoted = [...note.matchAll(/“(.*?)”/g)].map(([, text]) => plain(text));
  const code = [...note.matchAll(/`(.*?)`/g)].map(([, text]) => text).filter((text) => !source.includes(text));
  for (const deadline = Date.now() + PATIENCE_MS / 4; ; await sleep(100)) {
    const screen = await besideLesson(playground);
    const missing = [...quoted, ...code].filter((text) => !screen.includes(text));
    if (missing.length === 0) return;
    assert.ok(Date.now() < deadline, `"${note}" names ${missing.join(" and ")}, but the screen has:\n${screen}`);
  }
}

async function walkThrough(playground, { name, moments }, texts, atMoment) {
  for (const [index, moment] of moments.entries()) {
    await playground.click(texts[index === 0 ? "course-walk" : "course-next"]);
    const note = texts[`lesson-${name}-moment-${index + 1}`];
    await says(playground, note);
    await showsWhatItNames(playground, note, sourceOf(name));
    assert.ok(!(await playground.text("lesson")).includes(texts["course-moment-lost"]));
    await atMoment(moment);
  }
}

const isInFront = ({ page }, tab) => page.locator(`[aria-label="${tab}"][aria-current=true]`).waitFor({ state: "attached" });

async function draws(playground, pattern) {
  for (const deadline = Date.now() + PATIENCE_MS; !pattern.test(await playground.screenText()); )
    assert.ok(Date.now() < deadline, `the screen never showed ${pattern}`);
}

const open = (playground, name) => playground.page.evaluate((lesson) => void (location.hash = `#lesson=${lesson}`), name);

test("every example is a lesson of the course, with two to five moments", () => {
  const folders = globSync(join(ROOT, "examples/*/example.json")).map((file) => basename(dirname(file)));
  assert.deepEqual(COURSE.map(({ name }) => name).sort(), folders.sort());
  for (const { name, moments } of COURSE) assert.ok(moments.length >= 2 && moments.length <= 5, name);
});

test("a lesson shows its trace before there is a VM, which loads behind it", async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const prepare = (page) => page.route(/\/(vm-|library\/)/, (route) => arrival.then(() => route.continue()));
  const playground = await Playground.ready(t, { prepare });
  await playground.reveal();
  await playground.sees("explanation", /Violin/);
  arrive();
  await playground.hasWorkers(1);
});

test("each lesson asks first, prints what HotSpot does, and shows what its notes name, without javac", async (t) => {
  const playground = await Playground.ready(t, LAPTOP);
  const texts = textsIn("en");
  for (const lesson of COURSE) {
    await t.test(lesson.name, async () => {
      const { name, question, choices, right, answer, proof } = lesson;
      await open(playground, name);
      await says(playground, question);
      await playground.sees("status", /finished/);
      const regions = ["console", "explanation", "status", "stack", "threads", "problems"];
      const given = [sourceOf(name), plain(question), ...choices.map(plain)].join("\n");
      const asking = await besideLesson(playground, regions);
      assert.deepEqual(proof.filter((text) => asking.includes(text) && !given.includes(text)), []);
      assert.equal(await playground.text("console"), "");
      assert.ok(!(await playground.text("lesson")).includes(plain(answer)));

      await playground.click(`Predict: ${plain(choices[right])}`);
      await says(playground, `Right.\n${answer}`);
      await playground.sees("console", expectedOf(name));
      const revealed = await besideLesson(playground, regions);
      assert.deepEqual(proof.filter((text) => !revealed.includes(text)), []);

      // The page's list leaves out the `site` events.
      const events = await playground.events();
      await walkThrough(playground, lesson, texts, async ({ at }) => {
        const status = await playground.sees("status", /event [\d,]+ .*exit 0/);
        const { event, line } = events[Number(/event ([\d,]+)/.exec(status)[1].replaceAll(",", "")) - 1];
        assert.equal(event, at.event ?? "call");
        if (at.line > 0) assert.equal(line, at.line);
      });

      if (events.length > TOO_MANY_TO_RECORD) return;
      const recorded = await playground.trace();
      await playground.run();
      assert.deepEqual(await playground.trace(), recorded);
    });
  }
  assert.deepEqual(playground.requests.filter((url) => url.includes("/javac-")), []);
});

test("a translated lesson names the same code as the English, which is what the screen is checked for", () => {
  const spans = (text) => [...new Set(text.match(/`.*?`/g))].sort();
  const originals = Object.entries(textsIn("en")).filter(([id]) => id.startsWith("lesson-"));
  for (const texts of translatedTags().map(textsIn)) {
    for (const [id, text] of originals) assert.deepEqual(spans(texts[id]), spans(text), id);
  }
});

test("each lesson's change is checked: an edit that does nothing fails, and the solution passes", async (t) => {
  const playground = await Playground.ready(t, LAPTOP);
  for (const { name, question, task } of COURSE) {
    await t.test(name, async () => {
      await open(playground, name);
      await says(playground, question);
      const sources = new Map(task.solution.map(({ file }) => [file, read(name, file)]));
      const write = async () => {
        await playground.settle();
        await playground.click("Source"); // a run may select a call that has none
        for (const [file, text] of sources) {
          if (await playground.control(file).count()) await playground.click(file);
          await playground.settle();
          await playground.paste(`${text}\n`);
        }
        await playground.run();
      };
      // The recorded lesson was compiled otherwise, so any edit at all would change it.
      if (name !== "upgraded-library") {
        await write();
        await says(playground, `${task.text}\nNot yet`);
      }
      for (const { file, from, to } of task.solution) sources.set(file, sources.get(file).replace(from, () => to));
      await write();
      await says(playground, `${task.text}\nDone`);
    });
  }
});

test("the course remembers progress, and each lesson has an address", async (t) => {
  const playground = await Playground.ready(t);
  const [first, second] = COURSE;
  await playground.click(`Predict: ${plain(first.choices[(first.right + 1) % first.choices.length])}`);
  await says(playground, "Not quite");
  await says(playground, first.answer);
  await playground.click("Walk through it");
  await says(playground, first.moments[0].note);
  await playground.reload();
  await says(playground, first.moments[0].note);
  for (const next of [...first.moments.slice(1).map(({ note }) => note), first.task.text]) {
    await playground.click("Go on");
    await says(playground, next);
  }

  await playground.settle();
  await playground.click("Bytecode");
  await isInFront(playground, "Bytecode");
  await playground.click("Next lesson");
  await says(playground, second.question);
  await playground.page.locator(".cm-content").waitFor();
  await isInFront(playground, "Source");
  assert.ok(playground.page.url().endsWith(`#lesson=${second.name}`));
  await playground.click("Lessons");
  await draws(playground, /Read, but its change is still to try/);
  await playground.screenshot("course");

  const later = await Playground.ready(t, { context: playground.page.context() });
  await says(later, second.question);
  await open(later, "no-such-lesson");
  await draws(later, /There is no lesson called no-such-lesson/);
});

test("a phone opens on the lesson, and keeps a moment's note above its view", async (t) => {
  const playground = await Playground.ready(t, { viewport: { width: 375, height: 700 } });
  assert.ok((await playground.screenText()).includes(plain(COURSE[0].question)));
  await playground.screenshot("lesson-phone-question");
  await playground.reveal();
  await playground.click("Walk through it");
  await says(playground, COURSE[0].moments[0].note);
  assert.ok((await playground.screenText()).includes(plain(COURSE[0].moments[0].note)));
  assert.notEqual(await playground.control("Lesson").getAttribute("aria-current"), "true");
  await playground.screenshot("lesson-phone-moment");
});

test("a teacher's lesson travels in the link and the embed, asks first, and stays text", async (t) => {
  const [title, question, note] = ["<img src=x onerror=alert(1)> {0} %s", "猫 or `dog`? ## <b>", "A lone ` stays"];
  const teacher = await Playground.ready(t);
  await teacher.paste('class Main {\n  public static void main(String[] a) {\n    Object o = "purr";\n    System.out.println(o.toString().length());\n  }\n}');
  await teacher.sees("lesson", "");
  await teacher.run();
  await teacher.click("Share");
  await teacher.click("Make a lesson");
  await teacher.field("Lesson title").fill(title);
  await teacher.field("Lesson question").fill(question);
  await teacher.click("Classes");
  await teacher.settle();
  await teacher.click("Add this moment");
  await teacher.field("Note on this moment").fill(note);
  const explanation = await teacher.text("explanation");
  await teacher.screenshot("writing");
  await teacher.reload();
  const link = new URL(await teacher.link()).hash;

  for (const fragment of [link, link.replace("#", "#embed&")]) {
    const student = await Playground.ready(t, { fragment });
    await says(student, `${title}\n${question}`);
    assert.equal(await student.text("console"), "");
    await student.reveal();
    await student.sees("lesson", /Moment 1 of 1\nA lone ` stays/);
    await student.sees("console", "4\n");
    await student.sees("explanation", explanation);
    await isInFront(student, "Classes");
    assert.equal(await student.page.locator("img, #lesson b").count(), 0);
  }
});
