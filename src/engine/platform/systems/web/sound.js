// Keeps the page's sound going. A browser suspends an AudioContext, and iOS interrupts it, for a
// call or a locked screen, and may allow it to resume only at the next key or tap.
const CHANCES_TO_RESUME = ["keydown", "pointerup", "touchend", "focus", "visibilitychange"];

// The sound library makes its context out of the page's sight, so this wraps the constructor.
export function keepSoundRunning() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      // In the default session, an iPhone's silent switch mutes Web Audio.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      super(options);
      const resume = () => {
        if (document.hidden || this.state === "running" || this.state === "closed") return;
        this.resume();
      };
      const closed = new AbortController();
      this.addEventListener("statechange", () => this.state === "closed" && closed.abort());
      for (const type of CHANCES_TO_RESUME)
        addEventListener(type, resume, { capture: true, signal: closed.signal });
    }

    // It fails if it is refused, or if the context is closed first. Neither needs handling.
    resume() {
      return super.resume().catch(() => {});
    }
  };
}
