// CodeMirror's own words, by their English. It fills in each $.
import { EditorState, type Extension } from "@codemirror/state";
import { say } from "./say.ts";

export const phrases = (): Extension =>
  EditorState.phrases.of({
    Find: say("web-search-find"),
    Replace: say("web-search-replacement"),
    next: say("web-search-next"),
    previous: say("web-search-previous"),
    all: say("web-search-all"),
    "match case": say("web-search-case"),
    regexp: say("web-search-regexp"),
    "by word": say("web-search-words"),
    replace: say("web-search-replace"),
    "replace all": say("web-search-replace-all"),
    close: say("web-search-close"),
    "current match": say("web-search-current"),
    "on line": say("web-search-on-line"),
    "replaced match on line $": say("web-search-replaced-on-line", { line: "$" }),
    "replaced $ matches": say("web-search-replaced-all", { number: "$" }),
    "Go to line": say("web-go-to-line"),
    go: say("web-go"),
    "Control character": say("web-control-character"),
    "Selection deleted": say("web-selection-deleted"),
  });
