// The DOM's side of the canvas: an element over each control, and text for screen readers.
import { element } from "./element.ts";
import type { Control, Shell } from "./shell.ts";

type Listener = Pick<Shell, "press" | "edit" | "submit" | "endInput">;

export class Overlay {
  readonly #listener: () => Listener;
  readonly #placed = new Map<number, HTMLButtonElement | HTMLInputElement>();

  constructor(listener: () => Listener) {
    this.#listener = listener;
  }

  place(controls: Control[]): void {
    const ids = new Set(controls.map(({ id }) => id));
    for (const [id, gone] of this.#placed) {
      if (ids.has(id)) continue;
      if (gone === document.activeElement) element("#canvas", HTMLElement).focus();
      gone.remove();
      this.#placed.delete(id);
    }
    let previous: Element | undefined;
    for (const control of controls) {
      const placed = this.#placed.get(control.id) ?? this.#create(control, previous);
      const { x: left, y: top, width, height, field } = control;
      for (const [name, value] of Object.entries({ left, top, width, height })) {
        placed.style.setProperty(name, `${value.toString()}px`);
      }
      placed.ariaDisabled = String(!control.enabled);
      if (field && placed.value !== field.text) placed.value = field.text;
      previous = placed;
    }
  }

  #create({ id, label, field }: Control, previous: Element | undefined): HTMLButtonElement | HTMLInputElement {
    const created = field ? this.#field(field) : this.#button(id);
    created.ariaLabel = label;
    // The order of the elements is the order of the Tab key.
    if (previous) previous.after(created);
    else element("#controls", HTMLElement).prepend(created);
    this.#placed.set(id, created);
    if (field?.isTerminal && document.hasFocus()) created.focus();
    return created;
  }

  #button(id: number): HTMLButtonElement {
    const button = document.createElement("button");
    button.onclick = () => {
      this.#listener().press(id);
    };
    return button;
  }

  #field({ kind, hint, isTerminal }: NonNullable<Control["field"]>): HTMLInputElement {
    const input = document.createElement("input");
    Object.assign(input, { placeholder: hint, title: hint, spellcheck: false, autocapitalize: "off" });
    input.oninput = () => {
      this.#listener().edit(kind, input.value);
    };
    input.onkeydown = (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter") this.#listener().submit(kind);
      else if (isTerminal && event.key === "d" && event.ctrlKey) this.#listener().endInput();
      else if (event.key === "Escape") element("#canvas", HTMLElement).focus();
      else return;
      event.preventDefault();
      // Now and not at the next frame, as the next line may already be on its way.
      if (isTerminal && event.key === "Enter") input.value = "";
    };
    // The element itself would run pasted lines together.
    input.onpaste = (event) => {
      const lines = event.clipboardData?.getData("text").split(/\r?\n/) ?? [];
      if (!isTerminal || lines.length < 2) return;
      event.preventDefault();
      const rest = lines.pop() ?? "";
      this.#listener().edit(kind, input.value + lines.join("\n"));
      this.#listener().submit(kind);
      this.#listener().edit(kind, rest);
    };
    return input;
  }
}

export function mirror(region: string, text: string): void {
  const target = element(`#${region}`, HTMLElement);
  const before = target.textContent;
  // Appending lets a screen reader say only what is new.
  if (region === "console" && text.startsWith(before)) target.append(text.slice(before.length));
  else target.textContent = text;
}
