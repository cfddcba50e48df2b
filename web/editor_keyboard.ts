// The editor keeps Tab for itself, so whoever comes to it by keyboard gets a ring, and is told the way out until they type.
// :focus-visible would not do, since it matches a field that was clicked. page.css draws both.

export function guideKeyboard(host: HTMLElement): void {
  let usesKeyboard = false;
  const onPointer = (): void => {
    usesKeyboard = false;
    delete host.dataset.byKeyboard;
  };
  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("keydown", () => (usesKeyboard = true), { capture: true });
  host.addEventListener("focusin", () => {
    if (usesKeyboard) host.dataset.byKeyboard = "arrived";
  });
  host.addEventListener("beforeinput", () => {
    if (host.dataset.byKeyboard) host.dataset.byKeyboard = "typing";
  });
  // For the hint, which is the host's child.
  host.shadowRoot?.append(document.createElement("slot"));
}
