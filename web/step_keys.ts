// The debugger's keys, wherever the focus is. Each presses a button, and is the browser's while there is no such button.
const BUTTONS = new Map([
  ["F7", ["Next"]],
  ["Shift+F7", ["Back"]],
  ["Shift+F8", ["Run back to a breakpoint"]],
  ["F8", ["Continue", "Pause"]],
  ["F10", ["Step over"]],
  ["F11", ["Step into"]],
  ["Shift+F11", ["Step out"]],
]);

export function takeStepKeys(): void {
  const press = (event: KeyboardEvent): void => {
    const labels = BUTTONS.get(event.shiftKey ? `Shift+${event.key}` : event.key);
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
