// CodeMirror, showing one file at a time. Each file keeps its own cursor and history.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { colorPickers } from "./colors.js";
import { glsl } from "./glsl.js";
import { draggableNumbers } from "./numbers.js";

const EXTENSIONS = [
  lintGutter(),
  lineNumbers(),
  history(),
  search({ top: true }),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  // Edits are saved as they are made, so Ctrl+S from habit should not offer to save the page.
  keymap.of([
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    indentWithTab,
    { key: "Mod-s", run: () => true },
  ]),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Shader source" }),
  glsl,
  draggableNumbers,
  colorPickers,
];

export class CodeView {
  #view;
  #extensions;
  #states = new Map();
  #name;

  constructor(parent, onEdit) {
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onEdit(state.doc.toString()),
    );
    this.#extensions = [EXTENSIONS, listener];
    this.#view = new EditorView({ parent });
  }

  // With a `line`, the cursor goes there.
  show(name, text, line) {
    const view = this.#view;
    this.#states.set(this.#name, view.state);
    this.#name = name;
    const kept = this.#states.get(name);
    const state =
      kept?.doc.toString() === text
        ? kept
        : EditorState.create({ doc: text, extensions: this.#extensions });
    if (state === view.state && !line) return;
    view.setState(state);
    const anchor = line ? this.#line(line).from : state.selection.main.head;
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    if (line) view.focus();
  }

  mark(problems) {
    const diagnostics = problems.map(({ line, message, severity }) => {
      const { from, to, text } = this.#line(line);
      return { from: from + Math.max(text.search(/\S/), 0), to, message, severity };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
