// Dragging a number sideways changes its last digit. A click only places the cursor.
import { Decoration } from "@codemirror/view";
import { adjust, decorateWith, matchesInCode } from "./literals.js";

// With its sign, where the minus cannot be a subtraction. Hexadecimals and exponents are left out.
const NUMBER =
  /(?:(?<=[=(,*/?:<>+-] *|return +)(?<!-)-)?(?<![\w.]|[\d.][eE][+-])(?:\d+\.?\d*|\.\d+)(?![\w.])/g;
const PIXELS_PER_STEP = 4;
const mark = Decoration.mark({ class: "number", attributes: { title: "Drag to change" } });

// A float stays a float, as GLSL ES converts nothing. Small ones move in hundredths or finer.
function stepped(text, steps) {
  const fraction = text.split(".")[1];
  const fewest = Math.abs(text) < 2 ? 2 : 1;
  const digits = fraction === undefined ? 0 : Math.min(Math.max(fraction.length, fewest), 12);
  return ((Math.round(text * 10 ** digits) + steps) / 10 ** digits).toFixed(digits);
}

// Returns a function that ends it early.
function drag(view, { from, text }, start) {
  const followsMinus = view.state.sliceDoc(from - 1, from) === "-";
  const ended = new AbortController();
  let shown = text;
  let moved = false;

  function move({ pointerId, clientX }) {
    if (pointerId !== start.pointerId) return;
    if (view.state.sliceDoc(from, from + shown.length) !== shown) return ended.abort();
    const steps = Math.trunc((clientX - start.clientX) / PIXELS_PER_STEP);
    const number = steps ? stepped(text, steps) : text;
    const insert = followsMinus && number.startsWith("-") ? ` ${number}` : number; // not "--"
    if (insert === shown) return;
    view.scrollDOM.setPointerCapture(pointerId); // the number's own element may be replaced
    adjust(view, { from, to: from + shown.length, insert }, !moved);
    shown = insert;
    moved = true;
  }

  function lift({ type, pointerType, clientX: x, clientY: y }) {
    ended.abort();
    if (type === "pointercancel" || (moved && pointerType !== "mouse")) return;
    view.dispatch({
      selection: { anchor: moved ? from + shown.length : view.posAtCoords({ x, y }, false) },
    });
    view.focus();
  }

  const { signal } = ended;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  return () => ended.abort();
}

function numberUnder(event, view) {
  const element = event.button === 0 && !event.shiftKey && event.target.closest(".number");
  if (!element) return undefined;
  const at = view.posAtDOM(element);
  return [...matchesInCode(view, NUMBER)].find(({ from, to }) => from <= at && at < to);
}

export const draggableNumbers = decorateWith(
  (view) => Array.from(matchesInCode(view, NUMBER), ({ from, to }) => mark.range(from, to)),
  {
    pointerdown(event, view) {
      const number = numberUnder(event, view);
      if (number) this.endDrag = drag(view, number, event);
    },
    // Keeps a drag from selecting text, and leaves a double click to select the number.
    mousedown(event, view) {
      if (event.detail > 1) this.endDrag?.();
      return event.detail === 1 && Boolean(numberUnder(event, view));
    },
  },
);
