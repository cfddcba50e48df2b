// The editor's breakpoints, which move with their lines as the text changes.
import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, gutter, GutterMarker, keymap } from "@codemirror/view";

class Dot extends GutterMarker {
  override elementClass = "breakpoint";
}

const setLines = StateEffect.define<number[]>();

function startsOf(markers: RangeSet<GutterMarker>): number[] {
  const starts: number[] = [];
  markers.between(0, Infinity, (start) => void starts.push(start));
  return starts;
}

const dots = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(before, { effects, changes, newDoc, startState }) {
    const moved = startsOf(before)
      .filter((start) => changes.touchesRange(start, startState.doc.lineAt(start).to) !== "cover")
      .map((start) => newDoc.lineAt(changes.mapPos(start, 1)).number);
    const lines = new Set(effects.find((effect) => effect.is(setLines))?.value ?? moved);
    const starts = [...lines].filter((line) => line <= newDoc.lines).map((line) => newDoc.line(line).from);
    return RangeSet.of(starts.map((start) => new Dot().range(start)), true);
  },
});

export const settingBreakpoints = (lines: number[]): StateEffect<number[]> => setLines.of(lines);

export function breakpointsIn(state: EditorState): number[] {
  return startsOf(state.field(dots)).map((start) => state.doc.lineAt(start).number);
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
