// The editor's colours are the shell's, which scheme.ts sets as custom properties.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (name: string, percent: number): string =>
  `color-mix(in srgb, var(--${name}) ${percent.toString()}%, transparent)`;
const popup = { background: "var(--card)", color: "var(--text)", border: "1px solid var(--line)" };

export const look = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.standard(tags.typeName)], color: "var(--keyword)" },
      { tag: [tags.string, tags.character], color: "var(--literal)" },
      { tag: tags.number, color: "var(--number)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%", background: "var(--pane)", color: "var(--text)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": {
      font: "12.5px/21px code, monospace",
      fontVariantLigatures: "none",
      scrollbarWidth: "thin",
      scrollbarColor: `${tint("faint", 50)} transparent`,
      overscrollBehavior: "contain",
    },
    ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
    ".cm-line": { textIndent: "10ch hanging" },
    ".cm-content ::selection": { background: tint("accent", 40) },
    ".cm-gutters": { background: "var(--pane)", color: "var(--muted)", border: "none" },
    ".cm-lineNumbers .cm-gutterElement": { padding: "0 6px 0 0", cursor: "pointer" },
    ".cm-breakpoint-gutter": { width: "20px", cursor: "pointer" },
    ".cm-breakpoint-gutter .cm-gutterElement:hover": { "--dot": tint("error", 40) },
    ".cm-breakpoint-gutter .cm-gutterElement.breakpoint": { "--dot": "var(--error)" },
    ".cm-breakpoint-gutter .cm-gutterElement": {
      background: "radial-gradient(circle at 11px 10.5px, var(--dot, transparent) 4.5px, transparent 5.3px)",
    },
    "&.cm-focused .cm-matchingBracket": { background: tint("faint", 35) },
    ".cm-specialChar": { color: "var(--error)" },

    ".selected-line": { background: "var(--selection)" },
    ".selected": { background: tint("accent", 20), borderRadius: "3px" },
    // The patterns are those of the bytecode view, so that colour is not the only signal.
    ".call": { textDecorationLine: "underline", textUnderlineOffset: "4px", textDecorationSkipInk: "none" },
    ".static": { textDecorationColor: "var(--static)", textDecorationThickness: "1px" },
    ".dynamic": { textDecorationColor: "var(--dynamic)", textDecorationThickness: "3px" },
    ".bootstrap": { textDecoration: "underline dashed 2px var(--bootstrap)" },
    ".handle": { textDecoration: "underline dotted 2px var(--handle)" },

    // In place of CodeMirror's pictures, which the Content-Security-Policy forbids.
    ".cm-lintRange": { backgroundImage: "none", textUnderlineOffset: "3px", textDecorationSkipInk: "none" },
    ".cm-lintRange-error": { textDecoration: "underline wavy 1.5px var(--error)" },
    ".cm-lintRange-warning": { textDecoration: "underline wavy 1px var(--warning)" },

    ".cm-tooltip": { ...popup, borderRadius: "6px", maxWidth: "min(560px, 90vw)" },
    ".cm-diagnostic": { font: "12.5px/19px code, monospace", padding: "6px 10px" },
    ".cm-panels": popup,
    ".cm-textfield": { ...popup, background: "var(--bar)", borderRadius: "4px", fontSize: "13px" },
    ".cm-button": { ...popup, background: "var(--button)", borderRadius: "4px", fontSize: "13px" },
    ".cm-panel.cm-search [name=close]": { color: "inherit" },
    ".cm-searchMatch": { background: tint("warning", 35) },
  }),
];
