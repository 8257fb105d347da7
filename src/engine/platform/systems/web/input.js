// The page's events as a queue: see engine/platform/window_events.h for their kinds.
import { KEYS, MOUSE_BUTTONS } from "./keys.js";

const MAX_DROPPED_BYTES = 65 << 20; // a larger file is cut, so keep the program's limit below this
const MAX_DROPPED_FILES = 8;

export class Input {
  listening = true;
  wasUsed = false; // browsers allow sound only after a key, a click or a tap
  #canvas;
  #events = [];
  #labels = new Map();
  #touching = false;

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
    on(window, "paste", (event) =>
      this.push({ kind: "pasted", text: event.clipboardData.getData("text") }),
    );
    on(window, "dragover", (event) => event.preventDefault());
    on(window, "drop", (event) => {
      event.preventDefault();
      this.#offerFiles(event.dataTransfer.files);
    });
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

  // On a site that is not secure there is no navigator.clipboard, which is a refusal too.
  async copy(text) {
    await this.#activation();
    try {
      await navigator.clipboard.writeText(text);
      this.push({ kind: "copied", text });
    } catch {
      this.push({ kind: "copied", text, refused: true });
    }
  }

  async paste() {
    await this.#activation();
    try {
      this.push({ kind: "pasted", text: await navigator.clipboard.readText() });
    } catch {
      this.push({ kind: "pasted", refused: true });
    }
  }

  async chooseFile() {
    await this.#activation();
    document.querySelector("#picker")?.remove();
    const picker = document.createElement("input");
    Object.assign(picker, { id: "picker", type: "file", multiple: true, hidden: true });
    picker.onchange = () => this.#offerFiles(picker.files);
    document.body.append(picker);
    picker.click();
  }

  // The clipboard and the picker need user activation, which a finger gives only as it lifts.
  async #activation() {
    if (!this.#touching) return;
    await new Promise((lifted) => addEventListener("pointerup", lifted, { once: true }));
  }

  #learn(code, label) {
    const key = KEYS[code];
    if (key > KEYS.Space && key < KEYS.Escape && label.length === 1) this.#labels.set(key, label);
  }

  #keyDown(event) {
    const { code, key } = event;
    this.wasUsed ||= navigator.userActivation?.hasBeenActive ?? true;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      const copies = key === "c" && !event.altKey;
      if (copies) this.push({ kind: "shortcut", character: key.charCodeAt(0) });
      return;
    }
    if (code in KEYS) event.preventDefault();
    if (event.repeat) return;
    if (!event.shiftKey) this.#learn(code, key);
    this.press(KEYS[code]);
    if (key.length === 1) this.push({ kind: "type", character: key.charCodeAt(0) });
  }

  #pointer(kind, { clientX, clientY, pointerType }) {
    if (kind !== "point") this.#touching = kind === "click" && pointerType !== "mouse";
    this.wasUsed ||= kind === "unclick";
    const box = this.#canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * this.#canvas.width) / box.width;
    const y = ((clientY - box.top) * this.#canvas.height) / box.height;
    this.push({ kind, x, y, byTouch: pointerType !== "mouse" });
  }

  async #offerFiles(files) {
    for (const file of [...files].slice(0, MAX_DROPPED_FILES)) {
      const bytes = new Uint8Array(await file.slice(0, MAX_DROPPED_BYTES).arrayBuffer());
      this.push({ kind: "drop", text: `/tmp/${file.name}`, bytes });
    }
  }
}
