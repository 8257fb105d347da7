// Buttons for a touch screen, which appear at the first touch. Each has the key that it presses in
// data-key. A finger may slide from one to another without lifting.
import { KEYS } from "./keys.js";

export function attachTouchButtons(input) {
  const held = new Map(); // the button under each finger, if any
  const isHeld = (button) => [...held.values()].includes(button);

  function move(event, button) {
    const finger = event.pointerId;
    const left = held.get(finger);
    if (left === button) return;
    if (button && !isHeld(button)) {
      const at = input.locate(event);
      input.push({ kind: "press", button: KEYS[button.dataset.key], byTouch: true, ...at });
      button.classList.add("held");
    }
    held.set(finger, button);
    if (left && !isHeld(left)) {
      input.release(KEYS[left.dataset.key]);
      left.classList.remove("held");
    }
  }

  // A finger that strays off the controls keeps what it held, and cannot slide onto Pause.
  function slide(event) {
    const { pointerId, clientX, clientY } = event;
    const button = document.elementFromPoint(clientX, clientY)?.closest(".move");
    if (button && held.get(pointerId)?.matches(".move")) move(event, button);
  }

  function lift(event) {
    move(event, undefined);
    held.delete(event.pointerId);
  }

  const show = (shown) => document.body.classList.toggle("touch", shown);
  const hasFinger = matchMedia("(pointer: coarse)").matches;
  show(hasFinger);
  if (hasFinger) input.push({ kind: "unclick", byTouch: true }); // so that the first frame suits it
  addEventListener("keydown", () => show(false));
  addEventListener("pointerdown", (event) => {
    show(event.pointerType !== "mouse");
    const button = event.target.closest("[data-key]");
    if (button) move(event, button);
  });
  addEventListener("pointermove", slide);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}
