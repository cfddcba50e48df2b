import assert from "node:assert/strict";
import { test } from "node:test";
import { Playground } from "./playground.ts";

const PETS = `class Pet { String sound() { return "..."; } }
class Dog extends Pet { String sound() { return "woof"; } }
class Cat extends Pet { String sound() { return "mew"; } }

void main() {
    Pet first = new Dog(), second = new Cat();
    IO.println(first.sound());
    IO.println(second.sound());
}
`;

test("the page answers as one types", async (t) => {
  const playground = await Playground.ready(t);
  const { page } = playground;

  await t.test("a touch of the editor fetches javac", async () => {
    assert.deepEqual(playground.requests.filter((url) => url.includes("/javac-")), []);
    await Promise.all([page.waitForRequest("**/library/javac-*"), page.locator(".cm-line").first().click()]);
  });

  await t.test("a short program runs without Run", async () => {
    await playground.paste(PETS);
    await playground.sees("console", "woof\nmew\n");
    await playground.sees("status", /exit 0/);
  });

  await t.test("an error is marked and listed, and the last run stays", async () => {
    await page.locator(".cm-line", { hasText: "second.sound" }).getByText("sound").click();
    await playground.sees("explanation", /Selected method: .*Cat\.sound/);
    await playground.type("int legs = true;\n");
    await playground.sees("problems", /:1:12: error: incompatible types: boolean cannot be converted to int/);
    await page.locator(".cm-lintRange-error", { hasText: "true" }).waitFor();
    assert.match(await playground.text("status"), /exit 0/);
    await playground.screenshot("typing-error");
  });

  await t.test("the selected call is kept, on the line to which it has moved", async () => {
    await page.keyboard.press("Control+Home");
    await page.keyboard.type("// ");
    await playground.sees("problems", "");
    await playground.sees("status", /exit 0/);
    assert.equal((await playground.events()).findLast(({ symbolic }) => /sound/.test(symbolic)).line, 9);
    assert.match(await playground.text("explanation"), /Selected method: .*Cat\.sound/);
    await playground.screenshot("typing-rerun");
  });

  await t.test("a loop that never ends is stopped, and so is a wait for input", async () => {
    await playground.paste("void main() { while (true) {} }");
    await playground.sees("status", /takes long, so press Run/);
    await playground.paste("void main() throws Exception { Thread.sleep(3_600_000); IO.println(); }");
    await playground.sees("status", "running");
    await playground.sees("status", /takes long, so press Run/);
    await playground.paste('void main() { IO.readln("Name? "); }');
    await playground.sees("status", /reads input, so press Run/);
    assert.ok(await page.locator(".cm-focused").isVisible());
  });

  await t.test("it can be switched off, for good", async () => {
    await playground.click("More");
    await playground.screenshot("typing-menu");
    await playground.click("Run only when I ask");
    await playground.reload();
    await playground.paste("void main() { IO.println(missing); }");
    await playground.sees("problems", /cannot find symbol/);
    await playground.paste(PETS);
    await playground.sees("problems", "");
    assert.equal(await playground.text("status"), "not run yet");
  });
});
