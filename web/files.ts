// Files in (dropped or picked) and out (saved).
import { element } from "./element.ts";
import { locale, say } from "./say.ts";
import type { Bytes, DroppedFile } from "./shell.ts";

// Checked before anything is read, so that a wrong folder is refused at once.
const MAX_MEGABYTES = 256;
const MAX_FILES = 50_000;
// Folders that may be larger than the project they are in, and hold nothing for its program.
const NEVER_READ = new Set([".git", ".gradle", "node_modules", "__MACOSX"]);
// Each read is a round trip to another process.
const READS_AT_ONCE = 64;

export interface Delivery {
  files: DroppedFile[];
  unreadable: string[]; // a sentence for each
}

interface Source {
  path: string;
  file: File;
}

function refusal(sources: Source[]): string | undefined {
  if (sources.length > MAX_FILES) return say("web-too-many-files", { most: MAX_FILES.toLocaleString(locale()) });
  if (sources.reduce((sum, { file }) => sum + file.size, 0) <= MAX_MEGABYTES * 2 ** 20) return undefined;
  const { path } = sources.reduce((largest, each) => (each.file.size > largest.file.size ? each : largest));
  return say("web-too-large", { path, megabytes: MAX_MEGABYTES });
}

function unreadable(path: string, error: unknown): string {
  return say("web-file-unreadable", { path, cause: error instanceof Error ? error.message : String(error) });
}

async function read(sources: Source[], problems: string[]): Promise<Delivery> {
  const refused = refusal(sources);
  if (refused) return { files: [], unreadable: [refused] };
  const readOne = async ({ path, file }: Source): Promise<DroppedFile[]> => {
    try {
      return [{ path, bytes: new Uint8Array(await file.arrayBuffer()) }];
    } catch (error) {
      problems.push(unreadable(path, error));
      return [];
    }
  };
  const files: DroppedFile[] = [];
  for (let start = 0; start < sources.length; start += READS_AT_ONCE) {
    files.push(...(await Promise.all(sources.slice(start, start + READS_AT_ONCE).map(readOne))).flat());
  }
  return { files, unreadable: problems };
}

export function readFiles(files: Iterable<File>): Promise<Delivery> {
  const sources = [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return read(sources.filter(({ path }) => !path.split("/").slice(1).some((name) => NEVER_READ.has(name))), []);
}

async function walk(entry: FileSystemEntry, sources: Source[], problems: string[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      sources.push({ path, file });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    while (sources.length <= MAX_FILES) {
      const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
      if (batch.length === 0) return;
      const children = batch.filter(({ name }) => !NEVER_READ.has(name));
      await Promise.all(children.filter((child) => child.isFile).map((child) => walk(child, sources, problems)));
      for (const child of children) if (child.isDirectory) await walk(child, sources, problems);
    }
  } catch (error) {
    problems.push(unreadable(path, error));
  }
}

async function readDrop(transfer: DataTransfer): Promise<Delivery> {
  const sources: Source[] = [];
  const problems: string[] = [];
  // The items are gone after the first await.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  for (const { entry, file } of items) {
    const before = sources.length + problems.length;
    if (entry?.isDirectory) await walk(entry, sources, problems);
    else if (file) sources.push({ path: file.name, file });
    if (entry && sources.length + problems.length === before) problems.push(say("web-folder-empty", { name: entry.name }));
  }
  // The order decides between two classes of one name, so it must not depend on the disk.
  return read(sources.sort((left, right) => Number(left.path > right.path) - Number(left.path < right.path)), problems);
}

export function acceptDrops(deliver: (delivery: Promise<Delivery>) => void): void {
  const hint = element("#drop", HTMLElement);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hint.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) hint.hidden = true;
  });
  const onDrop = (event: DragEvent): void => {
    hint.hidden = true;
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    deliver(readDrop(event.dataTransfer));
  };
  addEventListener("drop", onDrop, { capture: true });
}

export function pickFiles(folder: boolean, deliver: (delivery: Promise<Delivery>) => void): void {
  // Safari may never report the choice of an input that is not in the document.
  const picker = element("#picker", HTMLInputElement);
  Object.assign(picker, { value: "", webkitdirectory: folder });
  picker.onchange = () => {
    deliver(readFiles(picker.files ?? []));
  };
  picker.click();
}

export function saveFile(name: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
