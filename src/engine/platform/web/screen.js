// The canvas, and the cover that hides it whenever the game cannot draw.
import { KEYS } from "./keys.js";

export class Screen {
  leaving = false;
  #canvas;
  #input;
  #lost = false;
  #wantsFullscreen = false;

  constructor(canvas, input) {
    this.#canvas = canvas;
    this.#input = input;
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or else the context is never restored
      this.#lost = true;
      this.cover("Waiting for the graphics to come back…");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#lost = false;
      input.push({ kind: "renew" });
    });
    document.addEventListener("fullscreenchange", () => this.#reportFullscreen());
  }

  get width() {
    return this.#canvas.width;
  }

  get height() {
    return this.#canvas.height;
  }

  // The context knows of its loss before the event comes.
  get unseen() {
    return document.hidden || this.#lost || this.#canvas.getContext("webgl2").isContextLost();
  }

  get fullscreen() {
    return Boolean(document.fullscreenElement);
  }

  // Gives the canvas a pixel for each of the display's.
  fit() {
    const box = this.#canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (width === this.width && height === this.height) return;
    Object.assign(this.#canvas, { width, height });
    this.#input.push({ kind: "damage" });
  }

  async enterFullscreen() {
    this.#wantsFullscreen = true;
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      this.#reportFullscreen();
    }
  }

  leaveFullscreen() {
    this.#wantsFullscreen = false;
    if (this.fullscreen) document.exitFullscreen();
  }

  // A browser may refuse fullscreen or end it, and the game's setting has to follow.
  #reportFullscreen() {
    if (this.fullscreen !== this.#wantsFullscreen) this.#input.tap(KEYS.F11);
  }

  // The game names its screen in the title, after each frame that it draws.
  setTitle(title) {
    if (document.title !== title) document.title = title;
    const state = title.startsWith("Beholder - Playing") ? "playing" : "menu";
    if (document.body.dataset.state !== state) document.body.dataset.state = state;
  }

  setCursor(cursor) {
    this.#canvas.style.cursor = cursor;
  }

  copy(text) {
    navigator.clipboard?.writeText(text).catch(console.warn);
  }

  cover(message, link = "") {
    document.body.dataset.state = "covered";
    document.querySelector("#message").textContent = message;
    document.querySelector("#again").textContent = link;
  }
}
