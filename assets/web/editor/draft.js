// The files being edited, in three layers: the game's, a link's if there is one, and the edits.
// Each edited file has its own key in localStorage, so two tabs do not undo each other's work. A
// link has its own keys, so nothing done with it can reach the visitor's own edits.
const STORAGE_PREFIX = "beholder-editor/1/";

export class Draft {
  onChangeElsewhere = () => {};
  #originals;
  #base;
  #prefix;
  #edits;
  #unsaved = new Set();

  // `link` has `id` and `files`, or is undefined.
  constructor(originals, link) {
    this.isFromLink = Boolean(link);
    this.#originals = originals;
    this.#base = new Map([...originals, ...(link?.files ?? [])]);
    this.#prefix = `${STORAGE_PREFIX}${link ? `link-${link.id}` : "own"}/`;
    this.#edits = this.#stored();
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(this.#prefix)) return;
      this.#remember(key.slice(this.#prefix.length), newValue ?? undefined);
      this.onChangeElsewhere();
    });
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault());
  }

  get isUnsaved() {
    return this.#unsaved.size > 0;
  }

  text(name) {
    return this.#edits.get(name) ?? this.#base.get(name);
  }

  isEdited(name) {
    return this.#edits.has(name);
  }

  // Those that are not as the game has them.
  changedFiles() {
    const files = new Map([...this.#base, ...this.#edits]);
    return new Map([...files].filter(([name, text]) => text !== this.#originals.get(name)));
  }

  list() {
    const changed = this.changedFiles();
    return [...new Set([...this.#originals.keys(), ...changed.keys()])]
      .sort()
      .map((name) => ({ name, changed: changed.has(name), edited: this.isEdited(name) }));
  }

  // With no text, the edit is thrown away.
  edit(name, text) {
    this.#remember(name, text);
    try {
      if (this.isEdited(name)) localStorage.setItem(this.#prefix + name, text);
      else localStorage.removeItem(this.#prefix + name);
      this.#unsaved.delete(name);
    } catch {
      if (this.isEdited(name)) this.#unsaved.add(name);
      else this.#unsaved.delete(name);
    }
  }

  #remember(name, text) {
    if (text === undefined || text === this.#base.get(name)) this.#edits.delete(name);
    else this.#edits.set(name, text);
  }

  #stored() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(this.#prefix));
      return new Map(own.map(([key, text]) => [key.slice(this.#prefix.length), text]));
    } catch {
      return new Map(); // storage is blocked, which the first edit will report
    }
  }
}
