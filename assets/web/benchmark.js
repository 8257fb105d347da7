// ?benchmark: runs the suite in place of the game, and shows a result that can be copied.
import { start } from "./page.js";

const element = (id) => document.getElementById(id);

// Selected text can be copied by hand where the page may not use the clipboard.
async function copyResult() {
  getSelection().selectAllChildren(element("result"));
  try {
    await navigator.clipboard.writeText(element("result").textContent);
    element("message").textContent = "Copied.";
  } catch {
    element("message").textContent = "The browser would not copy it, so it is selected for you to copy.";
  }
}

export function runBenchmark(createModule, query) {
  const lines = [];
  let disturbance = "";
  document.title = "Beholder - Benchmark";
  document.body.classList.add("benchmark");
  element("copy").addEventListener("click", copyResult);
  start({
    createModule: (module) => createModule({ ...module, print: (line) => lines.push(line) }),
    commandLine: [
      "--benchmark",
      "--suite",
      ...(query.has("frames") ? [`--frames=${query.get("frames")}`] : []),
      ...(query.has("json") ? ["--json"] : []),
    ],
    folder: "/beholder/",
    downloads: [],
    onMessage: (line) => (element("message").textContent = line),
    onContextLost: () => (disturbance = "The browser took the graphics away, so there is no result."),
    onEnd(status, message) {
      const cause = message.replace(/^beholder: --| \(see --help\)$/g, "");
      element("message").textContent = disturbance || (status === 0 ? "Finished." : cause);
      element("again").textContent = "Play";
      if (disturbance || lines.length === 0) return;
      if (!query.has("json")) lines.push(`Browser: ${navigator.userAgent}`);
      element("result").textContent = lines.join("\n");
      element("result").hidden = element("copy").hidden = false;
    },
  });
}
