// How far this browser has come through the course. The text is the shell's own.
import { prefer, preference } from "./preferences.ts";

export const recallProgress = (): string => preference("progress") ?? "";

export function rememberProgress(progress: string): void {
  prefer("progress", progress);
}
