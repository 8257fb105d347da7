// Each KeyboardEvent.code, which is a key's position, as its number in engine/base/button.h.
export const KEYS = {};

function number(first, codes) {
  codes.forEach((code, i) => (KEYS[code] = first + i));
}

const ascii = (character) => character.charCodeAt(0);
const named = (prefix, characters) => [...characters].map((character) => prefix + character);
const DIGITS = "0123456789";

number(ascii(" "), ["Space"]);
number(ascii("'"), ["Quote"]);
number(ascii(","), ["Comma", "Minus", "Period", "Slash", ...named("Digit", DIGITS)]);
number(ascii(";"), ["Semicolon"]);
number(ascii("="), ["Equal"]);
number(ascii("A"), named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
number(ascii("["), ["BracketLeft", "Backslash", "BracketRight"]);
number(ascii("`"), ["Backquote"]);
number(161, ["IntlBackslash", "IntlRo"]);
number(256, ["Escape", "Enter", "Tab", "Backspace", "Insert", "Delete"]);
number(262, named("Arrow", ["Right", "Left", "Down", "Up"]));
number(266, ["PageUp", "PageDown", "Home", "End"]);
number(290, named("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]));
number(320, named("Numpad", DIGITS));
number(330, named("Numpad", ["Decimal", "Divide", "Multiply", "Subtract", "Add", "Enter"]));
number(340, ["ShiftLeft"]);
number(344, ["ShiftRight"]);

// Reloading and moving the focus stay with the browser.
delete KEYS.F5;
delete KEYS.Tab;

// The middle and right ones, by MouseEvent.button. The left one clicks.
export const MOUSE_BUTTONS = { 1: 351, 2: 350 };
