// CodeMirror, lying over the part of the canvas that the shell leaves for it. The shell owns the text.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { breakpoints, showingBreakpoints } from "./editor_breakpoints.ts";
import { guideKeyboard } from "./editor_keyboard.ts";
import { look } from "./editor_look.ts";
import { marking, marks, siteAt } from "./editor_marks.ts";
import { phrases } from "./editor_phrases.ts";
import { element } from "./element.ts";
import { say } from "./say.ts";
import type { Box, EditorMark, Shell } from "./shell.ts";

type Listener = Pick<Shell, "editSource" | "pauseTyping" | "selectSite" | "selectLine" | "selectWritten" | "toggleBreakpoint">;

const TYPING_PAUSE_MILLISECONDS = 500;

function outline({ x, y, width, height }: Box, origin: Box): string {
  return `M${[x - origin.x, y - origin.y].join()} h${width.toString()} v${height.toString()} h${(-width).toString()} z`;
}

export class Editor {
  readonly #shell: () => Listener;
  readonly #host = element("#editor", HTMLElement);
  // In a shadow root CodeMirror's styles are constructed, which the Content-Security-Policy allows.
  readonly #view = new EditorView({ parent: this.#host.attachShadow({ mode: "open" }) });
  // Made for the first file, by when the translation has come.
  #extensions: Extension | undefined;
  // The files that are not in front, for their cursors and undo histories.
  readonly #behind = new Map<string, EditorState>();
  #path = "";
  #pauseTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(shell: () => Listener, onTouch: () => void) {
    this.#shell = shell;
    this.#host.addEventListener("focusin", onTouch);
    guideKeyboard(this.#host);
  }

  place(box: Box | undefined, covers: Box[], takesPointer: boolean): void {
    if (!box && this.#view.hasFocus) element("#canvas", HTMLElement).focus();
    // Not `hidden`, which would forget how far it is scrolled.
    this.#host.style.visibility = box ? "visible" : "hidden";
    if (!box) return;
    const { x: left, y: top, width, height } = box;
    for (const [name, value] of Object.entries({ left, top, width, height })) {
      this.#host.style.setProperty(name, `${value.toString()}px`);
    }
    const outlines = [box, ...covers].map((each) => outline(each, box)).join(" ");
    this.#host.style.clipPath = `path(evenodd, "${outlines}")`;
    this.#host.style.pointerEvents = takesPointer ? "" : "none";
  }

  open(path: string, text: string): void {
    const { state } = this.#view;
    const holdsText = (each?: EditorState): boolean => each?.doc.eq(state.toText(text)) ?? false;
    this.#behind.set(this.#path, state);
    const known = this.#behind.get(path);
    // A file that takes its class's name stays the same file.
    const isSame = this.#path !== "" && holdsText(state) && (known === state || !holdsText(known));
    this.#path = path;
    if (isSame) return;
    this.#extensions ??= this.#configure();
    this.#view.setState(known && holdsText(known) ? known : EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#view.state.selection.main.head, { y: "center" }) });
  }

  showBreakpoints(lines: number[]): void {
    this.#view.dispatch({ effects: showingBreakpoints.of(lines) });
  }

  mark(given: EditorMark[], revealSelected: boolean): void {
    // The text stays still under someone who is typing, unless there is an error to see.
    const reveals = revealSelected && (!this.#view.hasFocus || given.some(({ kind }) => kind === "error"));
    this.#view.dispatch(...marking(this.#view.state, given, reveals));
  }

  focus(): void {
    this.#view.focus();
  }

  #typed(text: string): void {
    this.#shell().editSource(this.#path, text);
    clearTimeout(this.#pauseTimer);
    this.#pauseTimer = setTimeout(() => this.#shell().pauseTyping(), TYPING_PAUSE_MILLISECONDS);
  }

  #configure(): Extension {
    const selectLine = ({ state }: EditorView, position: number): boolean => {
      this.#shell().selectLine(this.#path, state.doc.lineAt(position).number);
      return true;
    };
    const selectCall = ({ state }: EditorView): boolean => {
      const site = state.selection.main.empty ? siteAt(state, state.selection.main.head) : undefined;
      if (site !== undefined) this.#shell().selectSite(site);
      return site !== undefined;
    };
    const selectWritten = ({ state }: EditorView): boolean => {
      const { empty, head } = state.selection.main;
      const { number, from } = state.doc.lineAt(head);
      if (empty) this.#shell().selectWritten(this.#path, { line: number, column: head - from });
      return empty;
    };
    const leave = (): boolean => {
      element("#canvas", HTMLElement).focus();
      return true;
    };
    return [
      look,
      phrases(),
      java(),
      marks,
      breakpoints((line) => this.#shell().toggleBreakpoint(this.#path, line)),
      lineNumbers({ domEventHandlers: { mousedown: (view, { from }) => selectLine(view, from) } }),
      tooltips({ tooltipSpace: ({ dom }) => dom.getBoundingClientRect() }),
      EditorView.lineWrapping,
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      keymap.of([
        { key: "Alt-Enter", run: (view) => selectCall(view) || (selectLine(view, view.state.selection.main.head) && selectWritten(view)) },
        ...closeBracketsKeymap,
        ...searchKeymap,
        { key: "Escape", run: leave },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({ "aria-label": say("web-editor"), "aria-description": say("web-editor-hint") }),
      EditorView.domEventObservers({ click: (_event, view) => selectCall(view) || selectWritten(view) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.#typed(state.doc.toString());
      }),
    ];
  }
}
