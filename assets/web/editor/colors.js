// The browser's colour picker, before each 0xRRGGBB and each vec3 of three numbers from 0 to 1.
import { Decoration, WidgetType } from "@codemirror/view";
import { adjust, decorateWith, matchesInCode } from "./literals.js";

const UNIT = String.raw` *(?:0?\.\d+|0\.?|1(?:\.0*)?) *`;
const COLOR = new RegExp(String.raw`\b0x[\da-fA-F]{6}\b|\bvec3\(${UNIT},${UNIT},${UNIT}\)`, "g");

function toCss(text) {
  if (text.startsWith("0x")) return `#${text.slice(2).toLowerCase()}`;
  const channels = text.slice("vec3(".length, -1).split(",");
  return `#${channels
    .map((each) =>
      Math.round(each * 255)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

function spellLike(text, css) {
  if (text.startsWith("0x")) return `0x${css.slice(1)}`;
  const channels = css.slice(1).match(/../g);
  return `vec3(${channels.map((each) => (parseInt(each, 16) / 255).toFixed(3)).join(", ")})`;
}

class Picker extends WidgetType {
  constructor(css) {
    super();
    this.css = css;
  }

  eq(other) {
    return this.css === other.css;
  }

  toDOM(view) {
    const input = document.createElement("input");
    Object.assign(input, { type: "color", value: this.css, ariaLabel: "Pick this colour" });
    let isFirst = true;
    input.onchange = () => (isFirst = true);
    input.oninput = () => {
      const at = view.posAtDOM(input);
      const { from, to, text } = [...matchesInCode(view, COLOR)].find((each) => each.from === at);
      adjust(view, { from, to, insert: spellLike(text, input.value) }, isFirst);
      isFirst = false;
    };
    return input;
  }

  // A new element would close the picker.
  updateDOM(input) {
    input.value = this.css;
    return true;
  }
}

export const colorPickers = decorateWith((view) =>
  Array.from(matchesInCode(view, COLOR), ({ from, text }) =>
    Decoration.widget({ widget: new Picker(toCss(text)), side: -1 }).range(from),
  ),
);
