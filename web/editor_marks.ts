// What the shell marks in the editor: call sites by binding, the selection, javac's messages, and hidden comments.
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { type EditorState, type Range, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { EditorMark, TextPosition } from "./shell.ts";

const replaceMarks = StateEffect.define<DecorationSet>();

/** Stands in for a comment that could give an answer away. The text beneath it is untouched. */
class Ellipsis extends WidgetType {
  private readonly hint: string;

  constructor(hint: string) {
    super();
    this.hint = hint;
  }

  override eq(other: Ellipsis): boolean {
    return other.hint === this.hint;
  }

  toDOM(): HTMLElement {
    const span = Object.assign(document.createElement("span"), { textContent: "…", title: this.hint, role: "img" });
    span.style.opacity = "0.6";
    return span;
  }
}

const isHidden = ({ spec }: Decoration): boolean => (spec as { widget?: WidgetType }).widget !== undefined;

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (before, { effects, changes }) =>
    effects.find((effect) => effect.is(replaceMarks))?.value ?? before.map(changes),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field).update({ filter: (_from, _to, mark) => isHidden(mark) })),
  ],
});

function offsetOf({ doc }: EditorState, { line, column }: TextPosition): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column, to);
}

export function marking(state: EditorState, given: EditorMark[], revealSelected: boolean): TransactionSpec[] {
  const decorations: Range<Decoration>[] = [];
  const diagnostics: Diagnostic[] = [];
  const effects: StateEffect<unknown>[] = [];
  for (const { kind, text, site, ...ends } of given) {
    const [from, to] = [offsetOf(state, ends.from), offsetOf(state, ends.to)];
    if (kind === "error" || kind === "warning" || kind === "info") {
      diagnostics.push({ from, to, severity: kind, message: text });
    } else if (kind === "selected") {
      decorations.push(Decoration.line({ class: "selected-line" }).range(state.doc.lineAt(from).from));
      if (to > from) decorations.push(Decoration.mark({ class: "selected" }).range(from, to));
      if (revealSelected) effects.push(EditorView.scrollIntoView(from, { yMargin: 64 }));
    } else if (kind === "hidden") {
      if (to > from) decorations.push(Decoration.replace({ widget: new Ellipsis(text) }).range(from, to));
    } else if (to > from) {
      decorations.push(Decoration.mark({ class: `call ${kind}`, attributes: { title: text }, site }).range(from, to));
    }
  }
  effects.push(replaceMarks.of(Decoration.set(decorations, true)));
  return [{ effects }, setDiagnostics(state, diagnostics)];
}

export function siteAt(state: EditorState, position: number): number | undefined {
  let found: number | undefined;
  state.field(marks).between(position, position, (_from, _to, { spec }) => {
    found = (spec as { site?: number }).site ?? found;
  });
  return found;
}
