// What shows until the shell can draw.
import { element } from "./element.ts";
import { say } from "./say.ts";
import type { Downloads } from "./shell.ts";

export function showProgress({ loaded, total, failure }: Downloads): void {
  if (total > 0) element("#splash progress", HTMLProgressElement).value = loaded / total;
  element("#splash p", HTMLElement).textContent = failure;
  element("#splash button", HTMLElement).hidden = !failure;
}

export function onRetry(retry: () => void): void {
  element("#splash button", HTMLElement).onclick = retry;
}

export function showFatal(error: unknown): void {
  element("#splash", HTMLElement).hidden = false;
  element("#splash progress", HTMLElement).hidden = true;
  const cause = error instanceof Error ? error.message : String(error);
  element("#splash p", HTMLElement).textContent = say("web-cannot-run", { cause });
}

export function hideSplash(): void {
  element("#splash", HTMLElement).hidden = true;
}
