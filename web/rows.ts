// The rows of a list that are in sight, for screen readers. The focus stays on their pane, which names the current one.
import type { Control } from "./shell.ts";

interface Shown {
  option: HTMLElement;
  row?: Control;
}

export class Rows {
  readonly #list = Object.assign(document.createElement("div"), { role: "listbox" });
  readonly #pane: HTMLElement;
  readonly #press: (id: number) => void;
  #shown = new Map<number, Shown>();
  #paneTop = 0;

  constructor(pane: HTMLElement, name: string, press: (id: number) => void) {
    this.#pane = pane;
    this.#press = press;
    this.#list.ariaLabel = name;
    Object.assign(this.#list.style, { position: "absolute", inset: "0", opacity: "0", contain: "strict" });
    pane.append(this.#list);
  }

  // It runs in every frame, so it touches only what has changed.
  place(rows: Control[], paneTop: number): void {
    const before = this.#shown;
    this.#shown = new Map(rows.map(({ id }) => [id, before.get(id) ?? { option: this.#create(id) }]));
    for (const [id, { option }] of before) if (!this.#shown.has(id)) option.remove();

    let next = this.#list.firstElementChild;
    let current: string | null = null;
    for (const row of rows) {
      const shown = this.#shown.get(row.id);
      if (!shown) continue;
      const { option, row: last } = shown;
      if (option === next) next = option.nextElementSibling;
      else this.#list.insertBefore(option, next);
      if (row.label !== last?.label) option.textContent = row.label;
      if (row.current !== last?.current) option.ariaSelected = String(row.current);
      if (row.y !== last?.y || paneTop !== this.#paneTop) {
        Object.assign(option.style, { top: `${String(row.y - paneTop)}px`, height: `${String(row.height)}px` });
      }
      if (row.current) current = option.id;
      shown.row = row;
    }
    this.#paneTop = paneTop;
    if (current === null) this.#pane.removeAttribute("aria-activedescendant");
    else if (current !== this.#pane.getAttribute("aria-activedescendant")) this.#pane.setAttribute("aria-activedescendant", current);
  }

  #create(id: number): HTMLElement {
    // The set's size is not that of the rows in sight.
    const option = Object.assign(document.createElement("div"), { role: "option", id: `row-${String(id)}`, ariaSetSize: "-1" });
    Object.assign(option.style, { position: "absolute", width: "100%", whiteSpace: "pre", contain: "strict" });
    option.onclick = (event) => {
      event.stopPropagation();
      this.#press(id);
    };
    return option;
  }
}
