// Starts the game with the options in the page's address, and gives it one call a frame.
// The C files in this folder reach everything here through Module.page.
import createGame from "./beholder.js";
import { Input } from "./input.js";
import * as saves from "./saves.js";
import { Screen } from "./screen.js";
import { attachTouchButtons } from "./touch.js";

const OPTIONS_WITH_VALUES = ["mode", "seed", "view"];
const SWITCHES = ["autopilot", "mute"];

function commandLine(query) {
  return [
    ...OPTIONS_WITH_VALUES.filter((name) => query.has(name)).map(
      (name) => `--${name}=${query.get(name)}`,
    ),
    ...SWITCHES.filter((name) => query.has(name)).map((name) => `--${name}`),
  ];
}

const canvas = document.querySelector("canvas");
const input = new Input(canvas);
const screen = new Screen(canvas, input);
attachTouchButtons(input);
let lastMessage = "";

function end(status) {
  input.listening = false;
  // A message about the address names its parameters as options of the command line.
  const cause = lastMessage.replace(/^beholder: --| \(see --help\)$/g, "");
  screen.cover(status === 0 ? "Thanks for playing." : cause, "Play");
}

// `frame` returns a negative number to go on, or else the exit status.
function repeat(frame) {
  let status = -1;
  const step = () => {
    if (status >= 0) return;
    screen.fit();
    try {
      status = frame();
      if (status >= 0) end(status);
    } catch (error) {
      status = 1;
      fail(error);
    }
  };
  const loop = () => {
    step();
    if (status < 0) requestAnimationFrame(loop);
  };
  requestAnimationFrame(loop);

  // A hidden page gets no frames, so it takes one more in which to pause, or to save.
  document.addEventListener("visibilitychange", step);
  addEventListener("pagehide", () => {
    screen.leaving = true;
    step();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

function fail(error) {
  console.error(error);
  lastMessage = `The game could not run: ${error.message ?? error}`;
  end(1);
}

createGame({
  arguments: commandLine(new URLSearchParams(location.search)),
  page: { input, screen, saves, repeat, wasUsed: () => input.wasUsed },
  printErr(line) {
    lastMessage = line;
    console.warn(line);
  },
  onExit: end,
}).catch(fail);
