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
  #pressed; // the id of the pointer that is down on the canvas
  #byTouch = matchMedia("(pointer: coarse)").matches; // how the last press came

  constructor(canvas) {
    this.#canvas = canvas;
    const on = (target, type, handle) =>
      target.addEventListener(type, (event) => this.listening && handle(event));
    on(window, "keydown", (event) => this.#keyDown(event));
    on(window, "keyup", ({ code }) => this.release(KEYS[code]));
    on(canvas, "pointermove", (event) => this.#pointer("point", event));
    on(canvas, "pointerdown", (event) => event.button === 0 && this.#pointer("click", event));
    on(window, "pointerup", (event) => this.#pointer("unclick", event));
    on(window, "pointercancel", ({ pointerId, pointerType }) =>
      this.#pointer("unclick", { pointerId, pointerType, clientX: -1, clientY: -1 }),
    );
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

  // Of a key that nobody pressed, so it leaves the device in use as it is.
  tap(button) {
    this.push({ kind: "press", button, byTouch: this.#byTouch });
    this.release(button);
  }

  // Where a pointer event is, in the canvas's pixels.
  locate({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * this.#canvas.width) / box.width,
      y: ((clientY - box.top) * this.#canvas.height) / box.height,
    };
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
    try {
      await navigator.clipboard.writeText(text);
      this.push({ kind: "copied", text });
    } catch {
      this.push({ kind: "copied", text, refused: true });
    }
  }

  async paste() {
    try {
      this.push({ kind: "pasted", text: await navigator.clipboard.readText() });
    } catch {
      this.push({ kind: "pasted", refused: true });
    }
  }

  chooseFile() {
    document.querySelector("#picker")?.remove();
    const picker = document.createElement("input");
    Object.assign(picker, { id: "picker", type: "file", multiple: true, hidden: true });
    picker.onchange = () => this.#offerFiles(picker.files);
    document.body.append(picker);
    picker.click();
  }

  #learn(code, label) {
    const key = KEYS[code];
    if (key > KEYS.Space && key < KEYS.Escape && label.length === 1) this.#labels.set(key, label);
  }

  #keyDown(event) {
    const { code, key } = event;
    this.#byTouch = false;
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

  // Of several fingers, the latest to touch the canvas is the pointer.
  #pointer(kind, event) {
    this.wasUsed ||= kind === "unclick";
    if (kind === "click") this.#pressed = event.pointerId;
    const byTouch = event.pointerType !== "mouse";
    if (kind !== "point") this.#byTouch = byTouch;
    if (byTouch && event.pointerId !== this.#pressed) return;
    this.push({ kind, ...this.locate(event), byTouch });
  }

  async #offerFiles(files) {
    for (const file of [...files].slice(0, MAX_DROPPED_FILES)) {
      const drop = { kind: "drop", text: `/tmp/${file.name}` };
      try {
        drop.bytes = new Uint8Array(await file.slice(0, MAX_DROPPED_BYTES).arrayBuffer());
      } catch {
        drop.refused = true;
      }
      this.push(drop);
    }
  }
}
