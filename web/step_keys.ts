// The debugger's keys, wherever the focus is. Each presses a button, and is the browser's while there is no such button.
import { say } from "./say.ts";

const buttonsByKey = (): Map<string, string[]> => new Map([
  ["F7", [say("timeline-next")]],
  ["Shift+F7", [say("timeline-back")]],
  ["Shift+F8", [say("timeline-run-back")]],
  ["F8", [say("toolbar-continue"), say("toolbar-pause")]],
  ["F10", [say("timeline-step-over")]],
  ["F11", [say("timeline-step-into")]],
  ["Shift+F11", [say("timeline-step-out")]],
]);

export function takeStepKeys(): void {
  const press = (event: KeyboardEvent): void => {
    const labels = buttonsByKey().get(event.shiftKey ? `Shift+${event.key}` : event.key);
    if (!labels || event.ctrlKey || event.altKey || event.metaKey) return;
    const buttons = document.querySelectorAll<HTMLButtonElement>("#controls button");
    const button = [...buttons].find(({ ariaLabel }) => labels.includes(ariaLabel ?? ""));
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    button.click();
  };
  addEventListener("keydown", press, { capture: true });
}
