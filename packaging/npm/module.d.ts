// What shell/api/bindings.cpp defines, and build.ts supplies.
declare module "glassjar:api" {
  export interface Job {
    // Returns what is wrong with the piece, or nothing.
    supply(name: string, bytes: Uint8Array): string;
    step(): { idle: number; need?: string; result?: import("./job.ts").RawResult };
  }

  export default function create(options: import("../../web/wasm.ts").ModuleOptions): Promise<{
    Job: new (request: import("./job.ts").Request) => Job;
  }>;
}
