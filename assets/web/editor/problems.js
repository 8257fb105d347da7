// Reads what the game prints about its shaders.
import { SHADER_FOLDER } from "./game_folder.js";

const RELOADED = new RegExp(`^${SHADER_FOLDER}: reloaded (.*)`);
const PLACED = new RegExp(`^${SHADER_FOLDER}/([^:]+):(?:(\\d+):)? *(.*)`);

// Each problem has a `message`, and the `name` and `line` of its place as far as they are known.
export function problemsIn(lines) {
  const problems = [];
  let summary = "";
  for (const text of lines.filter((each) => each.trim())) {
    const [, name, line, message = text] = text.match(PLACED) ?? [];
    if (RELOADED.test(text)) summary = `Reloaded ${text.match(RELOADED)[1]}`;
    else problems.push({ name, line: Number(line ?? 0), message });
  }
  return { problems, summary };
}
