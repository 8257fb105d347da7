// The shader editor that `?edit` opens beside the game. The game runs with --shaders on a folder in
// memory: the editor writes the changed files there, and reads the reloads and errors it prints.
import { CodeView } from "./code_view.js";
import { Draft } from "./draft.js";
import "./editor.css";
import { GameFolder, SHADER_FOLDER, readOriginals } from "./game_folder.js";
import { filesInLink } from "./link.js";
import { Panel } from "./panel.js";
import { isAboutShaders, problemsIn } from "./problems.js";
import { download, share } from "./sharing.js";
import { startersIn } from "./starters.js";

const FIRST_FILE = "side/palette.glsl";
const LAST_FILE_KEY = "beholder-editor-file";

class Editor {
  #draft;
  #starters;
  #panel;
  #code;
  #folder = new GameFolder();
  #waitsForConsent;
  #name; // of the file that is shown
  #problems = [];

  constructor({ draft, starters, game }) {
    this.#draft = draft;
    this.#starters = starters;
    this.#waitsForConsent = draft.isFromLink;
    this.#panel = new Panel(game, {
      open: (name, line) => this.#open(name, line),
      add: (label) => this.#add(label),
      revert: () => this.#revert(),
      run: () => this.#run(),
      share: () => share(draft.changedFiles(), this.#panel),
      download: () => download(draft.changedFiles(), this.#panel),
    });
    this.#code = new CodeView(this.#panel.codeElement, (text) => this.#change(this.#name, text));
    this.#panel.showStarters([...starters.keys()]);
    this.#panel.showLink(draft.isFromLink, this.#waitsForConsent);
    draft.onChangeElsewhere = () => this.#reopen(this.#name);
    this.#reopen(draft.isFromLink ? undefined : history.state?.[LAST_FILE_KEY]);
  }

  get panel() {
    return this.#panel;
  }

  attach(fileSystem) {
    this.#folder.attach(fileSystem);
    this.#sync();
  }

  // What the game printed in one frame. Each report on the shaders replaces the last.
  hear(lines) {
    if (!lines.some(isAboutShaders)) return lines.forEach((line) => console.warn(line));
    const { problems, summary } = problemsIn(lines);
    this.#problems = problems;
    this.#panel.showProblems(problems, summary);
    this.#markProblems();
  }

  #markProblems() {
    this.#code.mark(this.#problems.filter(({ name }) => name === this.#name));
  }

  #sync() {
    this.#folder.hold(this.#waitsForConsent ? new Map() : this.#draft.changedFiles());
    this.#panel.showFiles(this.#draft.list(), this.#name);
  }

  #open(name, line) {
    if (this.#draft.text(name) === undefined) return;
    this.#name = name;
    history.replaceState({ [LAST_FILE_KEY]: name }, "");
    this.#code.show(name, this.#draft.text(name), line);
    this.#markProblems();
    this.#sync();
  }

  // The file may have gone.
  #reopen(name) {
    const choices = [name, ...this.#draft.changedFiles().keys(), FIRST_FILE];
    this.#open(choices.find((each) => this.#draft.text(each) !== undefined));
  }

  #change(name, text) {
    this.#draft.edit(name, text);
    this.#panel.showUnsaved(this.#draft.isUnsaved);
    this.#sync();
  }

  #add(label) {
    const files = this.#starters.get(label);
    const taken = [...files.keys()].filter((name) => this.#draft.isEdited(name));
    if (taken.length && !confirm(`Replace your edits to ${taken.join(", ")}?`)) return;
    for (const [name, text] of files) this.#change(name, text);
    this.#reopen([...files.keys()][0]);
  }

  #revert() {
    if (!confirm(`Throw away your edits to ${this.#name}?`)) return;
    this.#change(this.#name, undefined);
    this.#reopen(this.#name);
  }

  #run() {
    this.#waitsForConsent = false;
    this.#panel.showLink(true, false);
    this.#sync();
  }
}

async function loadStyles() {
  const href = new URL("editor.css", import.meta.url);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(link, { onload, onerror })),
  );
}

// `game` has freeze() and setFocus(focused). Returns what page.js's client needs to be edited.
export async function openEditor(createModule, game) {
  const [originals, link] = await Promise.all([
    readOriginals(createModule),
    filesInLink(location.hash).catch((error) => ({ error })),
    loadStyles(),
  ]);
  const shaders = new Map([...originals].filter(([name]) => !name.startsWith("themes/")));
  const draft = new Draft(shaders, link?.files && link);
  const editor = new Editor({ draft, starters: startersIn(originals), game });
  if (link?.error) editor.panel.say(`${link.error.message} Your own files are shown instead.`);
  const lines = [];
  return {
    option: `--shaders=${SHADER_FOLDER}`,
    onFileSystem: (fileSystem) => editor.attach(fileSystem),
    onMessage(line) {
      if (lines.push(line) === 1) queueMicrotask(() => editor.hear(lines.splice(0)));
    },
  };
}
