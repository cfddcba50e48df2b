// What build.ts supplies.

declare module "glassjar:ui" {
  export default function create(options: import("./wasm.ts").ModuleOptions): Promise<{
    Shell: new (browser: import("./shell.ts").Platform & import("./shell.ts").Page) => import("./shell.ts").Shell;
  }>;
}

declare module "glassjar:vm" {
  export default function create(options: import("./wasm.ts").ModuleOptions): Promise<{
    Runner: new () => import("./shell.ts").Runner;
  }>;
}

declare const SITE: Record<"ui" | "vm" | "worker" | "manifest", import("./downloads.ts").Resource> & {
  assets: Record<string, import("./downloads.ts").Resource>;
  // The pieces of the class library that every boot reads.
  bootPieces: import("./downloads.ts").Resource[];
  // Every file that the page may ask for.
  files: import("./downloads.ts").Resource[];
};
