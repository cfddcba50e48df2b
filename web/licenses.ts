// Fills the site's licenses/ from the packages that its parts came in.
import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Metafile } from "esbuild";
import { FONT_PACKAGES } from "./fonts.ts";

function copyLicense(npmPackage: string, site: string): void {
  const files = globSync("{LICEN[CS]E,licen[cs]e,NOTICE}*", { cwd: npmPackage }).sort();
  if (files.length === 0) throw new Error(`${npmPackage} has no licence to ship with it`);
  const name = npmPackage.replace(/.*node_modules\/@?/, "").replace("/", "-");
  const texts = files.map((file) => readFileSync(join(npmPackage, file), "utf8"));
  writeFileSync(join(site, "licenses", `${name}.txt`), texts.join("\n"));
}

// Those of the wasm modules, which packaging/licenses.cmake has gathered, and of the fonts.
export function copyLicenses(build: string, site: string): void {
  cpSync(join(build, "licenses"), join(site, "licenses"), { recursive: true });
  for (const font of globSync(join(FONT_PACKAGES, "*"))) {
    cpSync(join(font, "LICENSE_FONT"), join(site, "licenses", `${basename(font)}.txt`));
  }
}

// Those of the npm packages that went into a bundle.
export function copyBundledLicenses({ inputs }: Metafile, site: string): void {
  const packages = Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  for (const npmPackage of new Set(packages)) copyLicense(npmPackage, site);
}
