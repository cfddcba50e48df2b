// Lays out the npm package: node packaging/npm/build.ts BUILD_FOLDER OUT
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import ts from "typescript";

const [build, out] = process.argv.slice(2);
if (!build || !out) throw new Error("usage: node packaging/npm/build.ts BUILD_FOLDER OUT");
const here = import.meta.dirname;
const dist = join(out, "dist");

buildSync({
  entryPoints: ["browser", "browser_worker", "node", "node_worker", "command"].map((name) => join(here, `${name}.ts`)),
  alias: { "glassjar:api": resolve(build, "shell/api/api.mjs") },
  external: ["node:*"],
  bundle: true,
  minifyWhitespace: true,
  format: "esm",
  target: "es2022",
  outdir: dist,
});
for (const name of ["browser", "types", "events"]) {
  const { outputText } = ts.transpileDeclaration(readFileSync(join(here, `${name}.ts`), "utf8"), {});
  writeFileSync(join(dist, `${name}.d.ts`), outputText.replaceAll('.ts"', '.js"'));
}
cpSync(join(build, "shell/api/api.wasm"), join(dist, "api.wasm"));
for (const name of ["glassjar.mjs", "glassjar.wasm", "glassjar.snapshot", "javac.snapshot"]) cpSync(join(build, name), join(dist, name));

cpSync(join(build, "site"), join(out, "site"), { recursive: true });
// The page has this under a name that changes with its contents.
cpSync(join(build, "library/manifest.json"), join(out, "site/library/manifest.json"));
for (const name of ["LICENSE", "NOTICE.md"]) cpSync(join(build, "licenses", name), join(out, name));
cpSync(join(here, "README.md"), join(out, "README.md"));

const version = readFileSync(join(build, "version"), "utf8");
const description = JSON.parse(readFileSync(join(here, "package.json"), "utf8")) as object;
writeFileSync(join(out, "package.json"), JSON.stringify({ ...description, version }, null, 2));
