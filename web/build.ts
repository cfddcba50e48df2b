// Assembles the static site: node web/build.ts BUILD_FOLDER LIBRARY_FOLDER
import { createHash } from "node:crypto";
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { constants, zstdCompressSync } from "node:zlib";
import { buildSync, type BuildOptions } from "esbuild";
import { translatedTags } from "../tools/messages/catalogue.ts";
import { assets } from "./assets.ts";
import type { Resource } from "./downloads.ts";
import { webMessages } from "./english.ts";
import { copyBundledLicenses, copyLicenses } from "./licenses.ts";

const [build, library] = process.argv.slice(2);
if (!build || !library) throw new Error("usage: node web/build.ts BUILD_FOLDER LIBRARY_FOLDER");
const web = import.meta.dirname;
const site = join(build, "site");

const files: Resource[] = [];

// Under a name that changes with its contents.
function publish(name: string, contents: Uint8Array | string, suffix = ""): Resource {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
  const url = `assets/${parse(name).name}-${hash}${parse(name).ext}${suffix}`;
  writeFileSync(join(site, url), contents);
  const resource = { url, size: Buffer.byteLength(contents) };
  files.push(resource);
  return resource;
}

// For what `Downloads` fetches. It is a fifth smaller than with gzip, which is all that many hosts offer.
function publishPacked(name: string, contents: Uint8Array | string): Resource {
  const options = { pledgedSrcSize: Buffer.byteLength(contents), params: { [constants.ZSTD_c_compressionLevel]: 19 } };
  return publish(name, zstdCompressSync(contents, options), ".zst");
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

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });
cpSync(library, join(site, "library"), { recursive: true, dereference: true });
rmSync(join(site, "library/manifest.json"));
// The pieces of the class library are already named by their contents.
for (const url of globSync("library/*.bin", { cwd: site }).sort()) {
  files.push({ url, size: statSync(join(site, url)).size });
}
copyLicenses(build, site);

const linked = new Map(["page.css", "icon.svg"].map((name) => [name, publish(name, readFileSync(join(web, name)))]));
const manifest = publishPacked("manifest.json", readFileSync(join(library, "manifest.json")));
const packs = (...names: string[]): Resource[] => [manifest, ...files.filter(({ url }) => names.some((name) => url.startsWith(`library/${name}-`)))];
const shellAssets = { ...(await assets(build)), "recorded.bin": readFileSync(join(build, "examples/recorded.bin")) };
const translation = (tag: string): Resource => publishPacked(`messages-${tag}.json`, readFileSync(join(build, `generated/messages/${tag}.json`)));
const resources: typeof SITE = {
  files,
  pieces: { program: packs("start", "support"), javac: packs("start", "support", "everyday", "index", "common", "javac") },
  manifest,
  ui: publishPacked("ui.wasm", readFileSync(join(build, "shell/ui/ui.wasm"))),
  vm: publishPacked("vm.wasm", readFileSync(join(build, "shell/worker/vm.wasm"))),
  worker: publishPacked("worker.js", bundle("worker.ts", { alias: { "glassjar:vm": join(build, "shell/worker/vm.mjs") } })),
  assets: Object.fromEntries(Object.entries(shellAssets).map(([name, contents]) => [name, publishPacked(name, contents)])),
  translations: Object.fromEntries(translatedTags().map((tag) => [tag, translation(tag)])),
};
const alias = { "glassjar:ui": join(build, "shell/ui/ui.mjs") };
const english = Object.fromEntries(webMessages().map(({ id, forms }) => [id, forms[0]]));
const define = { SITE: JSON.stringify(resources), ENGLISH: JSON.stringify(english) };
linked.set("page.js", publish("page.js", bundle("page.ts", { alias, define })));

// Only these two keep their names from one release to the next.
let index = readFileSync(join(web, "index.html"), "utf8");
for (const [name, { url }] of linked) index = index.replace(`"${name}"`, `"${url}"`);
writeFileSync(join(site, "index.html"), index);
writeFileSync(join(site, "offline.js"), bundle("offline_worker.ts", {}));
