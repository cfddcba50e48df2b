// Someone who has a package, an empty folder, and only the programs that the package asks for.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after } from "node:test";

export const ROOT = join(import.meta.dirname, "../..");
export const SOURCE = join(import.meta.dirname, "Zoo.java");
const scratch = mkdtempSync(join(tmpdir(), "glassjar packages "));
after(() => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, "f"));
export const packed = (pattern) => globSync(join(ROOT, "build/packages", pattern))[0];

export const CLASSES = newFolder();
execFileSync("javac", ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", CLASSES, SOURCE]);

export function which(names, path = process.env.PATH) {
  const script = names.split(" ").map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("/bin/sh", ["-c", script], { encoding: "utf8", env: { PATH: path } }).trim();
}

export class User {
  constructor(programs = []) {
    this.folder = newFolder();
    this.env = { PATH: newFolder(), HOME: newFolder() };
    for (const program of programs) symlinkSync(program, join(this.env.PATH, basename(program)));
  }

  run(command, ...args) {
    const done = spawnSync(command, args, { cwd: this.folder, env: this.env, encoding: "utf8" });
    assert.equal(done.status, 0, `${command}: ${done.error ?? ""}${done.stdout}${done.stderr}`);
    return done;
  }

  // Returns the archive's one folder.
  unpack(pattern) {
    const into = join(this.folder, "unpacked");
    mkdirSync(into);
    execFileSync("tar", ["xf", packed(pattern), "-C", into]);
    return join(into, basename(packed(pattern), ".tar.gz"));
  }
}

// JVMS 5.4.6 selects the receiver's own method.
export const CALL_LINE = /Animal\.speak\(\) -> .*Dog\.speak\(\) +\[dynamic/;

export function assertTraced(events) {
  const call = events.find((each) => each.event === "call" && each.symbolic === "Zoo$Animal.speak()Ljava/lang/String;");
  assert.deepEqual([call?.selected, call?.binding], ["Zoo$Dog.speak()Ljava/lang/String;", "dynamic"]);
}

export function assertCommandTraces(user, command) {
  const { stdout, stderr } = user.run(command, "--trace", "-cp", CLASSES, "Zoo");
  assert.equal(stdout, "wüff\n");
  assert.match(stderr, CALL_LINE);
}

// Builds the example that a prefix holds, with the system's compiler where there is one. Returns its user.
export function assertExampleTraces(prefix) {
  const system = `/usr/bin:${process.env.PATH}`;
  const user = new User(["cmake", "ninja", "as", "ld"].map((name) => which(name, system)));
  const options = [`-DCMAKE_PREFIX_PATH=${prefix}`, `-DCMAKE_CXX_COMPILER=${which("g++ clang++", system)}`];
  user.run("cmake", "-GNinja", "-S", join(prefix, "share/doc/glassjar/example"), "-B", "build", ...options);
  user.run("cmake", "--build", "build");
  const { stdout } = user.run("build/trace_calls", CLASSES);
  assert.match(stdout, /^wüff\nThe calls:\n/);
  assert.match(stdout, CALL_LINE);
  return user;
}

const EVERYWHERE = ["fmt", "unordered_dense", "nlohmann_json", "cli11", "utfcpp", "zlib", "minizip", "musl", "libmd", "zstd"];

export function assertFitToShip(folder, licenses, library, parts) {
  for (const part of [...EVERYWHERE, ...parts]) {
    assert.match(readFileSync(join(folder, licenses, `${part}.txt`), "utf8"), /copyright/i, part);
  }
  assert.match(readFileSync(join(folder, licenses, "LICENSE"), "utf8"), /MIT/);
  assert.match(readFileSync(join(folder, licenses, "openjdk.txt"), "utf8"), /source is at\nhttps:.*"CLASSPATH" EXCEPTION/s);
  assert.match(readFileSync(join(folder, library, "legal/jdk.compiler/LICENSE"), "utf8"), /General Public License/);

  for (const file of globSync(join(folder, "**")).filter((path) => statSync(path).isFile())) {
    const bytes = readFileSync(file);
    for (const path of [`${ROOT}/`, process.env.GLASSJAR_CACHE]) assert.ok(!bytes.includes(path), `${file} holds ${path}`);
  }
}
