// Gathers the lessons, with what javac made of them, into examples.json: node web/examples.ts COMPILED_FOLDER
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const compiled = process.argv[2];
if (!compiled) throw new Error("usage: node web/examples.ts COMPILED_FOLDER");
const examples = join(import.meta.dirname, "../examples");

const within = (folder: string, pattern: string): string[] => globSync(pattern, { cwd: folder }).sort();

function sourcesIn(folder: string): { path: string; text: string }[] {
  return within(folder, "*.java").map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
}

const json = (path: string): unknown => JSON.parse(readFileSync(path, "utf8"));
const chapters = json(join(examples, "course.json")) as { name: string; title: string; lessons: string[] }[];
const listed = chapters.flatMap(({ lessons, ...chapter }) => lessons.map((name) => ({ name, chapter })));

const all = listed.map(({ name, chapter }) => {
  const [from, built] = [join(examples, name), join(compiled, name)];
  const classes = join(built, "classes");
  return {
    ...(json(join(from, "example.json")) as object),
    name,
    chapter,
    sources: sourcesIn(from),
    older: sourcesIn(join(from, "older")),
    classes: within(classes, "**/*.class").map((path) => ({ path, bytes: [...readFileSync(join(classes, path))] })),
    reports: within(built, "{report,upgrade}.json").map((report) => readFileSync(join(built, report), "utf8")),
  };
});
writeFileSync(join(compiled, "examples.json"), JSON.stringify(all));
