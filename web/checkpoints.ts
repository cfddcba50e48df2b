// Copies of a VM's state, to which a replay goes back. Between calls all of that state is in the module's memory, apart
// from the compiled functions in its table.
import type { Stretch } from "./shell.ts";

const PAGE_BYTES = 1 << 16;

interface Checkpoint {
  // By address. A page that has not changed is shared with the checkpoint before.
  pages: Map<number, Int32Array>;
  functions: unknown[];
}

function isSame(one: Int32Array, other: Int32Array): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

export class Checkpoints {
  readonly #memory: WebAssembly.Memory;
  readonly #table: WebAssembly.Table & { firstUnused?: number };
  readonly #firstCompiled: number;
  readonly #kept = new Map<number, Checkpoint>();
  #latest: Checkpoint | undefined;

  // Before the module has compiled anything.
  constructor({ exports }: WebAssembly.Instance) {
    const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
    const table = Object.values(exports).find((each) => each instanceof WebAssembly.Table);
    if (!memory || !table) throw new Error("the VM exports no memory, or no table");
    [this.#memory, this.#table, this.#firstCompiled] = [memory, table, table.length];
  }

  // `stretches` are the parts of the memory that matter.
  keep(place: number, stretches: Stretch[]): void {
    const pages = new Map<number, Int32Array>();
    for (const stretch of stretches) {
      const [start, end] = [stretch.start, Math.min(stretch.end, this.#memory.buffer.byteLength)];
      for (let at = start; at < end; ) {
        const next = Math.min(at - (at % PAGE_BYTES) + PAGE_BYTES, end);
        const page = new Int32Array(this.#memory.buffer, at, (next - at) / Int32Array.BYTES_PER_ELEMENT);
        const earlier = this.#latest?.pages.get(at);
        pages.set(at, earlier && isSame(earlier, page) ? earlier : page.slice());
        at = next;
      }
    }
    const length = (this.#table.firstUnused ?? this.#firstCompiled) - this.#firstCompiled;
    const functions = Array.from({ length }, (_, index): unknown => this.#table.get(this.#firstCompiled + index));
    this.#kept.set(place, (this.#latest = { pages, functions }));
  }

  restore(place: number): void {
    const checkpoint = (this.#latest = this.#kept.get(place));
    if (!checkpoint) throw new Error(`there is no checkpoint ${place.toString()}`);
    const words = new Int32Array(this.#memory.buffer);
    for (const [at, page] of checkpoint.pages) words.set(page, at / Int32Array.BYTES_PER_ELEMENT);
    for (const [index, compiled] of checkpoint.functions.entries()) {
      const at = this.#firstCompiled + index;
      if (this.#table.get(at) !== compiled) this.#table.set(at, compiled);
    }
  }
}
