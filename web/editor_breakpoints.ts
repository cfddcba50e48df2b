// The editor's breakpoints, which move with their lines as the text changes.
import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, gutter, GutterMarker, keymap } from "@codemirror/view";

class Dot extends GutterMarker {
  override elementClass = "breakpoint";
}

const setLines = StateEffect.define<number[]>();

const dots = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(before, { effects, changes, newDoc }) {
    const moved: number[] = [];
    for (const dot = before.iter(); dot.value; dot.next()) moved.push(newDoc.lineAt(changes.mapPos(dot.from, 1)).number);
    const lines = new Set(effects.find((effect) => effect.is(setLines))?.value ?? moved);
    const starts = [...lines].filter((line) => line <= newDoc.lines).map((line) => newDoc.line(line).from);
    return RangeSet.of(starts.map((start) => new Dot().range(start)), true);
  },
});

export const settingBreakpoints = (lines: number[]): StateEffect<number[]> => setLines.of(lines);

export function breakpointsIn(state: EditorState): number[] {
  const lines: number[] = [];
  for (const dot = state.field(dots).iter(); dot.value; dot.next()) lines.push(state.doc.lineAt(dot.from).number);
  return lines;
}

function toggleAt(view: EditorView, position: number): boolean {
  const { number } = view.state.doc.lineAt(position);
  const lines = new Set(breakpointsIn(view.state));
  if (!lines.delete(number)) lines.add(number);
  view.dispatch({ effects: setLines.of([...lines]) });
  return true;
}

export const breakpoints = [
  dots,
  gutter({
    class: "cm-breakpoint-gutter",
    markers: ({ state }) => state.field(dots),
    renderEmptyElements: true,
    domEventHandlers: { mousedown: (view, { from }) => toggleAt(view, from) },
  }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];
