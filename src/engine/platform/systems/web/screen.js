// The canvas, its GL context, and the page's title. See page.js for `client`.
const UPSETTING_CHANGE = 1.2; // of either side

export class Screen {
  leaving = false;
  #canvas;
  #input;
  #client;
  #lost = false;
  #wantsFullscreen = false;
  #settledBox; // as of the last upset
  #finger = matchMedia("(pointer: coarse)");
  #calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(canvas, input, client) {
    this.#canvas = canvas;
    this.#input = input;
    this.#client = client;
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // or else the context is never restored
      this.#lost = true;
      client.onContextLost?.();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#lost = false;
      input.push({ kind: "renew" });
    });
    document.addEventListener("fullscreenchange", () => {
      // The Esc that ends fullscreen is the browser's, and never comes as a key.
      if (this.#wantsFullscreen && !this.fullscreen) input.push({ kind: "upset" });
      this.#reportFullscreen();
    });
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

  get rendererName() {
    const gl = this.#canvas.getContext("webgl2");
    const info = gl.getExtension("WEBGL_debug_renderer_info");
    return gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? "";
  }

  get fullscreen() {
    return Boolean(document.fullscreenElement);
  }

  get touchScale() {
    return this.#finger.matches ? devicePixelRatio : 0;
  }

  get reducedMotion() {
    return this.#calm.matches;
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
    this.#noticeUpset(box);
  }

  // A toolbar that slides away is no upset.
  #noticeUpset(box) {
    const before = (this.#settledBox ??= box);
    const changes = [box.width / before.width, box.height / before.height];
    if (changes.every((change) => Math.max(change, 1 / change) < UPSETTING_CHANGE)) return;
    this.#settledBox = box;
    this.#input.push({ kind: "upset" });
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

  #reportFullscreen() {
    if (this.fullscreen !== this.#wantsFullscreen) this.#client.onFullscreenOverruled?.();
  }

  setTitle(title) {
    if (document.title !== title) document.title = title;
    this.#client.onTitle?.(title);
  }

  setCursor(cursor) {
    this.#canvas.style.cursor = cursor;
  }
}
