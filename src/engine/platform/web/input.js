// The page's events as a queue of the game's: see engine/platform/window_events.h for their kinds.
import { KEYS, MOUSE_BUTTONS } from "./keys.js";

const MAX_DROPPED_BYTES = 65 << 20; // past the game's own limit, so the game refuses it

export class Input {
  listening = true;
  wasUsed = false; // browsers allow sound only after a key, a click or a tap
  #canvas;
  #events = [];
  #labels = new Map();
  #pasted = "";

  constructor(canvas) {
    this.#canvas = canvas;
    const on = (target, type, handle) =>
      target.addEventListener(type, (event) => this.listening && handle(event));
    on(window, "keydown", (event) => this.#keyDown(event));
    on(window, "keyup", ({ code }) => this.release(KEYS[code]));
    on(canvas, "pointermove", (event) => this.#pointer("point", event));
    on(canvas, "pointerdown", (event) => event.button === 0 && this.#pointer("click", event));
    on(window, "pointerup", (event) => this.#pointer("unclick", event));
    on(window, "pointercancel", (event) => this.#pointer("unclick", event));
    // A second button that is pressed while the first is held is no pointer event.
    on(canvas, "mousedown", ({ button }) => this.press(MOUSE_BUTTONS[button]));
    on(window, "mouseup", ({ button }) => this.release(MOUSE_BUTTONS[button]));
    on(window, "contextmenu", (event) => event.preventDefault());
    on(window, "focus", () => this.push({ kind: "focus" }));
    on(window, "blur", () => this.push({ kind: "blur" }));
    on(window, "paste", (event) => this.#offerPaste(event.clipboardData.getData("text")));
    on(window, "dragover", (event) => event.preventDefault());
    on(window, "drop", (event) => this.#drop(event));
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((label, code) => this.#learn(code, label)),
      () => {}, // the labels are still learnt as keys are pressed
    );
  }

  push(event) {
    this.#events.push(event);
  }

  press(button) {
    if (button) this.push({ kind: "press", button });
  }

  release(button) {
    if (button) this.push({ kind: "release", button });
  }

  tap(button) {
    this.press(button);
    this.release(button);
  }

  nextEvent() {
    return this.#events.shift();
  }

  keyLabel(key) {
    return this.#labels.get(key) ?? "";
  }

  address() {
    return location.origin + location.pathname;
  }

  // A page cannot read the clipboard at once, so the text comes later, as if by Ctrl+V.
  paste() {
    const text = this.#pasted;
    this.#pasted = "";
    const offer = (read) => this.#offerPaste(read);
    if (!text) navigator.clipboard?.readText?.().then(offer, console.warn);
    return text;
  }

  #offerPaste(text) {
    this.#pasted = text;
    if (text) this.#shortcut("v");
  }

  #shortcut(letter) {
    this.push({ kind: "shortcut", character: letter.charCodeAt(0) });
  }

  #learn(code, label) {
    const key = KEYS[code];
    if (key > KEYS.Space && key < KEYS.Escape && label.length === 1) this.#labels.set(key, label);
  }

  #keyDown(event) {
    const { code, key } = event;
    this.wasUsed ||= navigator.userActivation?.hasBeenActive ?? true;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key === "c" && !event.altKey) this.#shortcut(key);
      return;
    }
    if (code in KEYS) event.preventDefault();
    if (event.repeat) return;
    if (!event.shiftKey) this.#learn(code, key);
    this.press(KEYS[code]);
    if (key.length === 1) this.push({ kind: "type", character: key.charCodeAt(0) });
  }

  #pointer(kind, { clientX, clientY }) {
    this.wasUsed ||= kind === "unclick";
    const box = this.#canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * this.#canvas.width) / box.width;
    const y = ((clientY - box.top) * this.#canvas.height) / box.height;
    this.push({ kind, x, y });
  }

  async #drop(event) {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MAX_DROPPED_BYTES).arrayBuffer());
    this.push({ kind: "drop", text: `/tmp/${file.name}`, bytes });
  }
}
