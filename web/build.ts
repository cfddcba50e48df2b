// Assembles the static site: node web/build.ts BUILD_FOLDER LIBRARY_FOLDER
import { createHash } from "node:crypto";
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { buildSync, type BuildOptions } from "esbuild";
import type { Resource } from "./downloads.ts";
import { copyBundledLicenses, copyLicenses } from "./licenses.ts";

const [build, library] = process.argv.slice(2);
if (!build || !library) throw new Error("usage: node web/build.ts BUILD_FOLDER LIBRARY_FOLDER");
const web = import.meta.dirname;
const root = dirname(web);
const site = join(build, "site");
const fonts = join(root, "node_modules/@expo-google-fonts");

const files: Resource[] = [];

// Under a name that changes with its contents.
function publish(name: string, contents: Uint8Array | string): Resource {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  const url = `assets/${parse(name).name}-${hash}${parse(name).ext}`;
  writeFileSync(join(site, url), contents);
  const resource = { url, size: Buffer.byteLength(contents) };
  files.push(resource);
  return resource;
}

function bundle(entry: string, options: BuildOptions): string {
  const { outputFiles, metafile } = buildSync({
    ...options,
    entryPoints: [join(web, entry)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    metafile: true,
  });
  copyBundledLicenses(metafile, site);
  return outputFiles.map(({ text }) => text).join("");
}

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

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });
cpSync(library, join(site, "library"), { recursive: true, dereference: true });
rmSync(join(site, "library/manifest.json"));
// The pieces of the class library are already named by their contents.
for (const url of within(site, "library/*.bin")) files.push({ url, size: statSync(join(site, url)).size });
copyLicenses(build, fonts, site);

const assets = {
  "interface.ttf": readFileSync(join(fonts, "inter/400Regular/Inter_400Regular.ttf")),
  "interface-bold.ttf": readFileSync(join(fonts, "inter/600SemiBold/Inter_600SemiBold.ttf")),
  "code.ttf": readFileSync(join(fonts, "jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf")),
  "examples.json": examples(join(build, "examples")),
};
const linked = new Map(["page.css", "icon.svg"].map((name) => [name, publish(name, readFileSync(join(web, name)))]));
const resources: typeof SITE = {
  files,
  manifest: publish("manifest.json", readFileSync(join(library, "manifest.json"))),
  ui: publish("ui.wasm", readFileSync(join(build, "shell/ui/ui.wasm"))),
  vm: publish("vm.wasm", readFileSync(join(build, "shell/worker/vm.wasm"))),
  worker: publish("worker.js", bundle("worker.ts", { alias: { "glassjar:vm": join(build, "shell/worker/vm.mjs") } })),
  assets: Object.fromEntries(Object.entries(assets).map(([name, contents]) => [name, publish(name, contents)])),
};
const alias = { "glassjar:ui": join(build, "shell/ui/ui.mjs") };
linked.set("page.js", publish("page.js", bundle("page.ts", { alias, define: { SITE: JSON.stringify(resources) } })));

// Only these two keep their names from one release to the next.
let index = readFileSync(join(web, "index.html"), "utf8");
for (const [name, { url }] of linked) index = index.replace(`"${name}"`, `"${url}"`);
writeFileSync(join(site, "index.html"), index);
writeFileSync(join(site, "offline.js"), bundle("offline_worker.ts", {}));
