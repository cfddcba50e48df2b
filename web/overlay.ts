// The DOM's side of the canvas: an element over each control, and text for screen readers.
import { element } from "./element.ts";
import { Rows } from "./rows.ts";
import type { Control, Field, Gesture, Shell } from "./shell.ts";

type Listener = Pick<Shell, "act" | "takeInput" | "edit" | "submit" | "endInput">;

const PANE_KEYS = new Map<string, Gesture>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["PageUp", "pageUp"],
  ["PageDown", "pageDown"],
  ["Home", "home"],
  ["End", "end"],
  ["Enter", "press"],
  [" ", "press"],
]);
// Safari ends a composition before it reports the Enter that ended it, and marks that key only with this code.
const INPUT_METHOD_KEY = 229;
const PROSE_FIELDS: readonly Field[] = ["lessonTitle", "lessonQuestion", "lessonNote"];

// eslint-disable-next-line @typescript-eslint/no-deprecated
const isForInputMethod = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === INPUT_METHOD_KEY;

type Act = (gesture: Gesture) => void;

export class Overlay {
  readonly #listener: () => Listener;
  readonly #placed = new Map<number, HTMLElement>();
  readonly #rows = new WeakMap<HTMLElement, Rows>();
  #composing: HTMLElement | null = null;
  #menu: HTMLElement[] = [];
  #beforeMenu: Element | null = null;

  constructor(listener: () => Listener) {
    this.#listener = listener;
  }

  place(all: Control[]): void {
    this.#placeControls(all.filter(({ isRow }) => !isRow));
    // A row is of the last pane before it.
    const panes: { pane: Control; rows: Control[] }[] = [];
    for (const control of all) {
      if (control.isPane) panes.push({ pane: control, rows: [] });
      else if (control.isRow) panes.at(-1)?.rows.push(control);
    }
    for (const { pane, rows } of panes) this.#placeRows(pane, rows);
  }

  #placeRows({ id, hint: name, y }: Control, rows: Control[]): void {
    const pane = this.#placed.get(id);
    if (!pane) return;
    if (rows.length > 0 && !this.#rows.has(pane)) this.#rows.set(pane, new Rows(pane, name, (row) => this.#act(row, "press")));
    this.#rows.get(pane)?.place(rows, y);
  }

  #act(id: number, gesture: Gesture): void {
    this.#listener().act(id, gesture);
    if (gesture === "press") this.#listener().takeInput();
  }

  #placeControls(controls: Control[]): void {
    const focused = document.activeElement;
    const before = [...element("#controls", HTMLElement).children];
    const ids = new Set(controls.map(({ id }) => id));
    for (const [id, gone] of this.#placed) {
      if (ids.has(id)) continue;
      this.#placed.delete(id);
      gone.remove();
    }
    const placed: HTMLElement[] = [];
    for (const control of controls) placed.push(this.#update(control, placed.at(-1)));

    const lastMenu = this.#menu;
    this.#menu = placed.filter((_, index) => controls[index]?.inMenu);
    if (lastMenu.length === 0) this.#beforeMenu = focused;
    const isLost = focused?.isConnected === false && document.activeElement === document.body;
    const hasOpened = this.#menu.length > 0 && lastMenu.length === 0 && document.hasFocus();
    if (!isLost && !hasOpened) return;
    // The focus goes into a menu and back out, or to what has taken a button's place, as Continue takes Pause's.
    const successor = placed.find((each, index) => before[index] === focused && !before.includes(each));
    let next: Element | null | undefined = focused instanceof HTMLButtonElement ? successor : undefined;
    if (this.#menu.length > 0) next = this.#menu.find((item) => item === next) ?? this.#menu[0];
    else if (lastMenu.length > 0) next = this.#beforeMenu;
    const canvas = element("#canvas", HTMLElement);
    // A pointer leaves the focus on the canvas, and needs no ring.
    (next instanceof HTMLElement && next.isConnected ? next : canvas).focus({ focusVisible: focused !== canvas });
  }

  #update(control: Control, previous: HTMLElement | undefined): HTMLElement {
    const { id, x: left, y: top, width, height, field } = control;
    const placed = this.#placed.get(id) ?? this.#create(control);
    const isNew = !placed.isConnected;
    this.#placed.set(id, placed);
    // The order of the elements is the order of the Tab key. Moving one would cost it the focus.
    if (isNew || (placed.previousElementSibling !== (previous ?? null) && placed !== document.activeElement)) {
      if (previous) previous.after(placed);
      else element("#controls", HTMLElement).prepend(placed);
    }
    for (const [name, value] of Object.entries({ left, top, width, height })) {
      placed.style.setProperty(name, `${value.toString()}px`);
    }
    placed.ariaDisabled = String(!control.enabled);
    placed.ariaCurrent = control.current ? "true" : null;
    placed.toggleAttribute("data-out-of-sight", !control.inSight);
    if (placed instanceof HTMLInputElement) {
      // A new value would end what an input method is composing.
      if (placed.value !== control.text && placed !== this.#composing) placed.value = control.text;
      if (placed.placeholder !== control.hint) placed.placeholder = placed.title = control.hint;
    }
    if (isNew && field === "input" && document.hasFocus()) placed.focus();
    return placed;
  }

  #create({ id, label, field, isPane, inMenu }: Control): HTMLElement {
    const act: Act = (gesture) => this.#act(id, gesture);
    const created = field ? this.#field(field) : isPane ? this.#pane(act) : document.createElement("button");
    created.ariaLabel = label;
    if (!field) created.onclick = () => act("press");
    created.onfocus = () => act("focus");
    created.toggleAttribute("data-in-menu", inMenu);
    if (inMenu) created.addEventListener("keydown", (event) => this.#moveInMenu(event, created, act));
    return created;
  }

  #pane(act: Act): HTMLElement {
    const pane = Object.assign(document.createElement("div"), { tabIndex: 0, role: "group" });
    pane.onblur = () => act("blur");
    pane.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const gesture = PANE_KEYS.get(event.key);
      if (gesture) act(gesture);
      else if (event.key === "Escape") element("#canvas", HTMLElement).focus();
      else return;
      event.preventDefault();
    };
    return pane;
  }

  #moveInMenu(event: KeyboardEvent, item: HTMLElement, act: Act): void {
    if (isForInputMethod(event)) return;
    const at = this.#menu.indexOf(item);
    const moves: Record<string, number> = { ArrowDown: at + 1, ArrowUp: at - 1, Tab: at + (event.shiftKey ? -1 : 1) };
    if (item instanceof HTMLButtonElement) Object.assign(moves, { Home: 0, End: -1 });
    const to = moves[event.key];
    if (event.key === "Escape") act("escape");
    else if (to !== undefined) this.#menu.at(to % this.#menu.length)?.focus();
    else return;
    event.preventDefault();
  }

  #field(kind: Field): HTMLInputElement {
    const isTerminal = kind === "input";
    const input = document.createElement("input");
    if (PROSE_FIELDS.includes(kind)) input.style.fontFamily = "interface, sans-serif";
    else Object.assign(input, { spellcheck: false, autocapitalize: "off" });
    input.addEventListener("compositionstart", () => (this.#composing = input));
    input.addEventListener("compositionend", () => (this.#composing = null));
    input.oninput = () => {
      this.#listener().edit(kind, input.value);
    };
    input.onkeydown = (event) => {
      if (isForInputMethod(event)) return;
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
