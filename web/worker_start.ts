// Gives a worker its VM: from a snapshot if it has a sound one, and otherwise one that has yet to boot.
import createVm from "glassjar:vm";
import { Checkpoints } from "./checkpoints.ts";
import type { Start } from "./messages.ts";
import type { Bytes, Runner } from "./shell.ts";
import { instantiator } from "./wasm.ts";

// A snapshot starts with the SHA-256 of the rest.
const DIGEST_BYTES = 32;

export interface Started {
  runner: Runner;
  checkpoints: Checkpoints;
  isRestored: boolean;
  // Call one of these before the VM is given anything of a person's.
  takeSnapshot(): Promise<Blob>;
  forgoSnapshot(): void;
}

const digestOf = (bytes: BufferSource): Promise<ArrayBuffer> => crypto.subtle.digest("SHA-256", bytes);

async function contentsOf(snapshot: Blob): Promise<Bytes> {
  const whole = await snapshot.bytes();
  const contents = whole.subarray(DIGEST_BYTES);
  const digest = new Uint8Array(await digestOf(contents));
  if (digest.some((byte, index) => byte !== whole[index])) throw new Error("its digest is wrong");
  return contents;
}

async function instantiate(module: WebAssembly.Module, contents?: Bytes): Promise<Started> {
  let checkpoints!: Checkpoints;
  const vm = await createVm(instantiator(module, (instance) => (checkpoints = new Checkpoints(instance))));
  const runner = new vm.Runner();
  vm.expectSnapshot(true);
  let read = 0;
  if (contents) vm.restoreSnapshot((into) => into.set(contents.subarray(read, (read += into.length))));
  return {
    runner,
    checkpoints,
    isRestored: contents !== undefined,
    forgoSnapshot: () => vm.expectSnapshot(false),
    async takeSnapshot() {
      const taken = new Blob(vm.takeSnapshot());
      vm.expectSnapshot(false);
      return new Blob([await digestOf(await taken.arrayBuffer()), taken]);
    },
  };
}

export async function start({ module, snapshot }: Start): Promise<Started> {
  try {
    if (snapshot) return await instantiate(module, await contentsOf(snapshot));
  } catch (error) {
    console.warn(`The VM boots without its snapshot: ${String(error)}`);
  }
  return instantiate(module);
}
