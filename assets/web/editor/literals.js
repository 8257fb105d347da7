// What numbers.js and colors.js share: finding literals in the code, and adjusting them.
import { isolateHistory } from "@codemirror/commands";
import { syntaxTree } from "@codemirror/language";
import { Decoration, ViewPlugin } from "@codemirror/view";

// Each match of a global `pattern` that is in view and outside comments and strings, with its place.
export function* matchesInCode(view, pattern) {
  for (const range of view.visibleRanges)
    for (const match of view.state.sliceDoc(range.from, range.to).matchAll(pattern)) {
      const from = range.from + match.index;
      if (!/comment|string/.test(syntaxTree(view.state).resolve(from, 1).name))
        yield { from, to: from + match[0].length, text: match[0] };
    }
}

// An extension that keeps up the decorations which `rangesOf(view)` gives.
export function decorateWith(rangesOf, eventHandlers) {
  const plugin = (view) => ({
    decorations: Decoration.set(rangesOf(view), true),
    update({ docChanged, viewportChanged, state, startState }) {
      if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
        this.decorations = Decoration.set(rangesOf(view), true);
    },
  });
  return ViewPlugin.define(plugin, { decorations: (each) => each.decorations, eventHandlers });
}

// Replaces text as part of a gesture, which is undone in one step however long it lasts.
export function adjust(view, changes, isFirst) {
  view.dispatch(
    isFirst
      ? { changes, annotations: isolateHistory.of("before") }
      : { changes, userEvent: "input.type.compose" },
  );
}
