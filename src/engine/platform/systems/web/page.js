// Runs a compiled program on a canvas, with one call a frame. The C files in this folder reach
// everything here through Module.page.
import { Input } from "./input.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { keepSoundRunning } from "./sound.js";

// `client` is what the program's own page supplies:
//   createModule, commandLine  Emscripten's factory, and the arguments for main
//   folder, downloads          see saves.js
//   onEnd(status, message)     main has returned or crashed; the message is the last error line
//   onTitle(title), onContextLost(), onFullscreenOverruled()   may be left out
//   onFileSystem(FS), onMessage(line)   may be too: before main, and in place of the console
// Returns the event queue, to which the page may add.
export function start(client) {
  const canvas = document.querySelector("canvas");
  const input = new Input(canvas);
  const screen = new Screen(canvas, input, client);
  let ended = false;
  let lastMessage = "";

  function end(status) {
    ended = true;
    input.listening = false;
    client.onEnd(status, lastMessage);
  }

  function crash(error) {
    console.error(error);
    lastMessage = `The program could not run: ${error.message ?? error}`;
    end(1);
  }

  // `frame` returns a negative number to go on, or else the exit status.
  function step(frame) {
    if (ended) return;
    screen.fit();
    try {
      const status = frame();
      if (status >= 0) end(status);
    } catch (error) {
      crash(error);
    }
  }

  function repeat(frame) {
    requestAnimationFrame(function loop() {
      step(frame);
      if (!ended) requestAnimationFrame(loop);
    });
    // A hidden page gets no frames, and may be discarded without another event. So it takes one
    // more frame now, in which to pause and save.
    document.addEventListener("visibilitychange", () => step(frame));
    addEventListener("pagehide", () => {
      screen.leaving = true;
      step(frame);
    });
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  keepSoundRunning();
  client
    .createModule({
      arguments: client.commandLine,
      page: { input, screen, saves: new Saves(client), repeat, wasUsed: () => input.wasUsed },
      preRun: [(program) => client.onFileSystem?.(program.FS)],
      printErr(line) {
        lastMessage = line;
        (client.onMessage ?? console.warn)(line);
      },
      onExit: end,
    })
    .catch(crash);
  return input;
}
