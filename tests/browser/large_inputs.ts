// Drops the inputs of tests/cli/large_inputs.py on the page, and prints what they cost its process.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, Playground, ROOT } from "./playground.ts";

const CASES = [["folder"], ["folder.zip"], ["app.jar"], ["plain.jar"], ["boot.jar"], ["sources"], ["Few.java", "library.jar"]];
const inputs = newFolder();
execFileSync(join(ROOT, "tests/cli/large_inputs.py"), [inputs]);

async function renderers(playground) {
  const session = await playground.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer");
}

const peakMegabytes = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) >> 10;
const seconds = (processes) => processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);

for (const names of CASES) {
  for (const scale of [1, 10]) {
    test(`${names.join(" ")} x${scale}`, async (t) => {
      const playground = await Playground.ready(t);
      const before = await renderers(playground);
      await playground.drop(names.map((name) => join(inputs, String(scale), name)));
      await playground.sees("console", `${names[0].startsWith("folder") ? 500 * scale : 10}\n`);
      // The page saves the work a little later, and that counts too.
      await playground.page.waitForTimeout(2000);
      const after = await renderers(playground);
      t.diagnostic(`${(seconds(after) - seconds(before)).toFixed(1)} s, ${Math.max(...after.map(peakMegabytes))} MB`);
    });
  }
}
