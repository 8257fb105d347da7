// Beholder's page: starts the game with the options in the address, and covers the canvas whenever
// the game cannot draw. The other scripts are the engine's, installed beside this one.
import createModule from "./beholder.js";
import { KEYS } from "./keys.js";
import { start } from "./page.js";
import { download } from "./saves.js";
import { attachTouchButtons } from "./touch.js";

const OPTIONS_WITH_VALUES = ["mode", "seed", "stage", "view", "theme"];
const SWITCHES = ["autopilot", "mute", "continue"];

// A little past the game's own limit, so that it is the game that refuses.
const MAX_HASH_LENGTH = 16100;
const hash = location.hash.slice(0, MAX_HASH_LENGTH);
addEventListener("hashchange", () => location.reload());

function commandLine(query) {
  return [
    ...(hash.startsWith("#course=") ? [`--course=${hash}`] : []),
    ...(hash.startsWith("#replay=") ? [`--replay=${hash}`] : []),
    ...OPTIONS_WITH_VALUES.filter((name) => query.has(name)).map(
      (name) => `--${name}=${query.get(name)}`,
    ),
    ...SWITCHES.filter((name) => query.has(name)).map((name) => `--${name}`),
  ];
}

// page.css shows the cover or the touch buttons by this.
function setState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

function cover(message, link = "") {
  setState("covered");
  document.querySelector("#message").textContent = message;
  document.querySelector("#again").textContent = link;
}

// A message about the address names its parameters as options of the command line.
function showFailure(message) {
  cover(message.replace(/^beholder: --| \(see --help\)$/g, ""), "Play");
}

// The editor is a download of its own. Unless the address says what to play, it shows the autopilot
// on a course that has no end.
async function openEditor(query) {
  const choosesRun = (option) => /^--(mode|stage|continue|course|replay|ghost)/.test(option);
  if (!commandLine(query).some(choosesRun)) {
    query.set("mode", query.get("view") === "original" ? "classic" : "endless");
    query.set("autopilot", "");
  }
  try {
    const loaded = await import("./editor/editor.js");
    return await loaded.openEditor(createModule, {
      download,
      freeze: () => input.tap(KEYS.F9),
      setFocus: (focused) => input.push({ kind: focused ? "focus" : "blur" }),
    });
  } catch (error) {
    cover("The editor did not load.", "Play");
    throw error;
  }
}

const query = new URLSearchParams(location.search);
const benchmark =
  query.has("benchmark") &&
  (await import("./benchmark.js")).benchmarkClient(createModule, query, showFailure);
const editor = query.has("edit") && !benchmark ? await openEditor(query) : undefined;
const input = start({
  createModule,
  commandLine: commandLine(query).concat(editor?.option ?? []),
  onFileSystem: editor?.onFileSystem,
  onMessage: editor?.onMessage,
  folder: "/beholder/",
  downloads: ["screenshots", "replays", "exports"],
  // The game names its screen in the title, after each frame that it draws.
  onTitle: (title) => setState(title.startsWith("Beholder - Playing") ? "playing" : "menu"),
  onContextLost: () => cover("Waiting for the graphics to come back…"),
  // The browser has refused fullscreen or ended it, and the game's setting has to follow.
  onFullscreenOverruled: () => input.tap(KEYS.F11),
  onEnd: (status, message) =>
    status === 0 ? cover("Thanks for playing.", "Play") : showFailure(message),
  ...benchmark,
});
input.listening = !benchmark; // whose result is ordinary text, to select and copy
attachTouchButtons(input);
