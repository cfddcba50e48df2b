// Gathers the lessons, with what javac made of them, into examples.json: node web/examples.ts COMPILED_FOLDER
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const compiled = process.argv[2];
if (!compiled) throw new Error("usage: node web/examples.ts COMPILED_FOLDER");
const examples = join(import.meta.dirname, "../examples");

const within = (folder: string, pattern: string): string[] => globSync(pattern, { cwd: folder }).sort();

function sourcesIn(folder: string): { path: string; text: string }[] {
  return within(folder, "*.java").map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
}

const all = within(examples, "*/example.json").map((file) => {
  const [from, built] = [join(examples, dirname(file)), join(compiled, dirname(file))];
  const classes = join(built, "classes");
  return {
    ...(JSON.parse(readFileSync(join(from, basename(file)), "utf8")) as { order: number }),
    sources: sourcesIn(from),
    older: sourcesIn(join(from, "older")),
    classes: within(classes, "**/*.class").map((path) => ({ path, bytes: [...readFileSync(join(classes, path))] })),
    reports: within(built, "{report,upgrade}.json").map((name) => readFileSync(join(built, name), "utf8")),
  };
});
writeFileSync(join(compiled, "examples.json"), JSON.stringify(all.sort((one, other) => one.order - other.order)));
