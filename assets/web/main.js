// Beholder's page: starts the game with the options in the address, and covers the canvas whenever
// the game cannot draw. The engine's scripts are installed beside this one.
import { commandLine, explainFailure, followCourse, readQuery } from "./address.js";
import createGame from "./beholder.js";
import { cover, offerRetry, setState } from "./cover.js";
import { KEYS } from "./keys.js";
import { storeForOffline } from "./offline.js";
import { start } from "./page.js";
import { download } from "./saves.js";
import { attachTouchButtons } from "./touch.js";

const query = readQuery();
let input;

function showFailure(message, status = 1) {
  cover(explainFailure(status, message), "Play");
}

// index.html names the file, with its version and its hash.
async function downloadGame() {
  const { href, integrity } = document.querySelector("#game");
  const response = await fetch(href, { integrity });
  if (!response.ok) throw new Error(`${href}: ${response.status}`);
  return response.arrayBuffer();
}

// The editor is a download of its own. Unless the address says what to play, it shows the autopilot
// on a course that has no end.
async function openEditor(createModule) {
  const choosesRun = (option) => /^--(mode|stage|continue|course|replay|ghost)/.test(option);
  if (!commandLine(query).some(choosesRun)) {
    query.set("mode", query.get("view") === "original" ? "classic" : "endless");
    query.set("autopilot", "");
  }
  const loaded = await import("./editor/editor.js");
  return loaded.openEditor(createModule, {
    download,
    freeze: () => input.tap(KEYS.F9),
    setFocus: (focused) => input.push({ kind: focused ? "focus" : "blur" }),
  });
}

function play(createModule, { editor, benchmark }) {
  const updateAddress = editor ? undefined : followCourse(query);
  input = start({
    createModule,
    commandLine: commandLine(query).concat(editor?.option ?? []),
    onFileSystem: editor?.onFileSystem,
    onMessage: editor?.onMessage,
    folder: "/beholder/",
    downloads: ["screenshots", "replays", "exports"],
    // The game names its screen in the title, after each frame that it draws.
    onTitle(title) {
      setState(title.startsWith("Beholder - Playing") ? "playing" : "menu");
      updateAddress?.(title);
    },
    onContextLost: () => cover("Waiting for the graphics to come back…"),
    // The browser has refused fullscreen or ended it, and the game's setting has to follow.
    onFullscreenOverruled: () => input.tap(KEYS.F11),
    onEnd: (status, message) =>
      status === 0 ? cover("Thanks for playing.", "Play") : showFailure(message, status),
    ...benchmark,
  });
  input.listening = !benchmark; // whose result is ordinary text, to select and copy
  attachTouchButtons(input);
}

async function load() {
  const wasmBinary = await downloadGame();
  if (!window.WebAssembly?.validate(wasmBinary))
    return cover("This browser cannot run the game, which needs WebAssembly with SIMD.");
  const createModule = (module) => createGame({ ...module, wasmBinary });
  const benchmark =
    query.has("benchmark") &&
    (await import("./benchmark.js")).benchmarkClient(createModule, query, showFailure);
  const editor = query.has("edit") && !benchmark ? await openEditor(createModule) : undefined;
  play(createModule, { editor, benchmark });
}

addEventListener("hashchange", () => location.reload());
try {
  await load();
} catch (error) {
  console.error(error);
  offerRetry();
}
storeForOffline();
