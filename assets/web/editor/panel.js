// The editor's controls and messages. Names and messages may come from a link, so they only ever
// become text.
import markup from "./panel.html";

// The game listens for these on the window. Releases do reach it, so that no key stays held.
const OWN_EVENTS = ["keydown", "paste", "contextmenu", "dragover", "drop"];

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Panel {
  #root = element("aside", { id: "editor", innerHTML: markup });
  #actions;
  #listed = "";

  // `actions` has open(name, line), add(label), revert(), run(), share() and download().
  constructor(game, actions) {
    this.game = game;
    this.#actions = actions;
    document.body.append(this.#root);
    // A phone's keyboard then shrinks the page, and does not cover the code.
    document.querySelector("meta[name=viewport]").content += ", interactive-widget=resizes-content";
    this.#keepInputApart();
    for (const id of ["revert", "run", "share", "download"])
      this.#find(`#${id}`).onclick = actions[id];
    this.#find("#freeze").onclick = game.freeze;
    this.#find("#dismiss").onclick = () => (this.#find("#said").hidden = true);
    this.#find("#said input").onfocus = ({ target }) => target.select();
    this.#find("#leave").href = location.pathname + location.search;
    this.#find("#files").onchange = ({ target }) => actions.open(target.value);
    this.#find("#add").onchange = ({ target }) => {
      actions.add(target.value);
      target.value = "";
    };
  }

  get codeElement() {
    return this.#find("#code");
  }

  showStarters(labels) {
    this.#find("#add").append(...labels.map((label) => new Option(label)));
  }

  // The changed files come first, and then each folder's.
  showFiles(files, shown) {
    const listed = JSON.stringify([files, shown]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const groups = new Map([["Changed", []]]);
    for (const { name, changed } of files) {
      const label = changed ? "Changed" : name.includes("/") ? name.split("/")[0] : "Shared";
      const option = new Option(changed ? `${name} •` : name, name, false, name === shown);
      groups.set(label, [...(groups.get(label) ?? []), option]);
    }
    const list = this.#find("#files");
    list.replaceChildren();
    for (const [label, options] of groups)
      if (options.length) list.appendChild(element("optgroup", { label })).append(...options);
    this.#find("#revert").disabled = !files.find(({ name }) => name === shown)?.edited;
  }

  showLink(isFromLink, waitsForConsent) {
    this.#find("#link").hidden = !isFromLink;
    this.#find("#run").hidden = !waitsForConsent;
    this.#find("#link span").textContent = waitsForConsent
      ? "The files marked • came with the link, and are not running. A shader can flash, or stall the graphics."
      : "These are the link’s shaders. Your own edits are kept apart.";
  }

  showUnsaved(isUnsaved) {
    this.#find("#unsaved").hidden = !isUnsaved;
  }

  showProblems(problems, summary) {
    const rows = problems.map(({ name, line, message }) => {
      const place = name ? `${name}${line ? `:${line}` : ""}: ` : "";
      const onclick = () => this.#actions.open(name, line);
      return element("button", { textContent: place + message, onclick });
    });
    this.#find("#problems").replaceChildren(...(rows.length ? rows : [summary]));
  }

  say(message, link = "") {
    this.#find("#said").hidden = false;
    this.#find("#said span").textContent = message;
    Object.assign(this.#find("#said input"), { value: link, hidden: !link });
  }

  // The editor is to the game what another window would be.
  #keepInputApart() {
    const root = this.#root;
    for (const type of OWN_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
    root.addEventListener("focusin", () => this.#focusGame(false));
    addEventListener(
      "pointerdown",
      ({ target }) => {
        if (root.contains(target)) return;
        document.activeElement.blur();
        this.#focusGame(true);
      },
      { capture: true },
    );
  }

  #focusGame(focused) {
    document.body.classList.toggle("game-has-focus", focused);
    this.game.setFocus(focused);
  }

  #find(selector) {
    return this.#root.querySelector(selector);
  }
}
