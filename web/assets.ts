// What the shell asks its platform for. For the desktop window, node web/assets.ts BUILD_FOLDER writes them to assets/.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fonts } from "./fonts.ts";

export const assets = async (build: string): Promise<Record<string, Uint8Array>> => ({
  ...(await fonts()),
  "examples.json": readFileSync(join(build, "examples/examples.json")),
});

if (import.meta.main) {
  const build = process.argv[2];
  if (!build) throw new Error("usage: node web/assets.ts BUILD_FOLDER");
  mkdirSync(join(build, "assets"), { recursive: true });
  for (const [name, contents] of Object.entries(await assets(build))) writeFileSync(join(build, "assets", name), contents);
}
