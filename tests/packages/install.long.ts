import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertCommandTraces, assertExampleTraces, newFolder, ROOT, User } from "./user.ts";

test("./dev install from a clone of the last commit gives a runner and a CMake package that outlive the clone", () => {
  const [clone, user] = [newFolder(), new User()];
  execFileSync("git", ["clone", "--quiet", pathToFileURL(ROOT).href, clone]);
  execFileSync(join(clone, "dev"), ["install", "prefix"], { cwd: user.folder, stdio: ["ignore", "ignore", "inherit"] });
  rmSync(clone, { recursive: true });
  assertCommandTraces(user, "prefix/bin/glassjar");
  assertExampleTraces(join(user.folder, "prefix"));
});
