// ?benchmark: runs the suite in place of the game, and shows a result that can be copied.
const element = (id) => document.getElementById(id);

function say(message) {
  element("message").textContent = message;
}

// Selected text can be copied by hand where the page may not use the clipboard.
async function copyResult() {
  getSelection().selectAllChildren(element("result"));
  try {
    await navigator.clipboard.writeText(element("result").textContent);
    say("Copied.");
  } catch {
    say("The browser would not copy it, so it is selected for you to copy.");
  }
}

function showResult(text) {
  element("result").textContent = text;
  element("result").hidden = element("copy").hidden = false;
  element("copy").addEventListener("click", copyResult);
}

// The parts of page.js's client that differ from the game's. `onFailure` takes a last error line and the status.
export function benchmarkClient(createModule, query, onFailure) {
  const lines = [];
  let contextLost = false;
  document.title = "Beholder - Benchmark";
  document.body.classList.add("benchmark");
  return {
    createModule: (module) => createModule({ ...module, print: (line) => lines.push(line) }),
    commandLine: [
      "--benchmark",
      "--suite",
      ...(query.has("frames") ? [`--frames=${query.get("frames")}`] : []),
      ...(query.has("json") ? ["--json"] : []),
    ],
    onMessage: say,
    onContextLost: () => (contextLost = true),
    onEnd(status, message) {
      if (contextLost) return onFailure("The browser took the graphics away, so there is no result.");
      if (status === 0) say("Finished.");
      else onFailure(message, status);
      if (lines.length === 0) return;
      if (!query.has("json")) lines.push(`Browser: ${navigator.userAgent}`);
      showResult(lines.join("\n"));
    },
  };
}
