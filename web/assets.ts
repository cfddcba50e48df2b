// What the shell asks its platform for. For the desktop window, node web/assets.ts BUILD_FOLDER writes them to assets/.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fonts } from "./fonts.ts";

const root = dirname(import.meta.dirname);

const within = (folder: string, pattern: string): string[] => globSync(pattern, { cwd: folder }).sort();

function sourcesIn(folder: string): { path: string; text: string }[] {
  return within(folder, "*.java").map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
}

function examples(compiled: string): string {
  const all = within(join(root, "examples"), "*/example.json").map((file) => {
    const [from, built] = [join(root, "examples", dirname(file)), join(compiled, dirname(file))];
    const classes = join(built, "classes");
    return {
      ...(JSON.parse(readFileSync(join(from, basename(file)), "utf8")) as { order: number }),
      sources: sourcesIn(from),
      older: sourcesIn(join(from, "older")),
      classes: within(classes, "**/*.class").map((path) => ({ path, bytes: [...readFileSync(join(classes, path))] })),
      reports: within(built, "{report,upgrade}.json").map((name) => readFileSync(join(built, name), "utf8")),
    };
  });
  return JSON.stringify(all.sort((one, other) => one.order - other.order));
}

export const assets = async (build: string): Promise<Record<string, Uint8Array | string>> => ({
  ...(await fonts()),
  "examples.json": examples(join(build, "examples")),
});

if (import.meta.main) {
  const build = process.argv[2];
  if (!build) throw new Error("usage: node web/assets.ts BUILD_FOLDER");
  mkdirSync(join(build, "assets"), { recursive: true });
  for (const [name, contents] of Object.entries(await assets(build))) writeFileSync(join(build, "assets", name), contents);
}
