// What build.ts supplies.

declare module "glassjar:ui" {
  export default function create(options: import("./wasm.ts").ModuleOptions): Promise<{
    Shell: new (browser: import("./shell.ts").Platform & import("./shell.ts").Page) => import("./shell.ts").Shell;
  }>;
}

declare module "glassjar:vm" {
  export default function create(options: import("./wasm.ts").ModuleOptions): Promise<{
    Runner: new () => import("./shell.ts").Runner;
    // From shell/engine/snapshot.js.
    expectSnapshot(does: boolean): void;
    takeSnapshot(): import("./shell.ts").Bytes[];
    restoreSnapshot(fill: (into: Uint8Array) => void): void;
  }>;
}

// The texts of messages/en/web.po, by their ids.
declare const ENGLISH: Record<keyof import("../build/web_messages.js").Messages, string>;

declare const SITE: Record<"ui" | "vm" | "worker" | "manifest", import("./downloads.ts").Resource> & {
  assets: Record<string, import("./downloads.ts").Resource>;
  // By their languages' tags.
  translations: Record<string, import("./downloads.ts").Resource>;
  // The parts of the class library that a worker reads as it prepares.
  pieces: Record<import("./messages.ts").Role, import("./downloads.ts").Resource[]>;
  // Every file that the page may ask for.
  files: import("./downloads.ts").Resource[];
};
