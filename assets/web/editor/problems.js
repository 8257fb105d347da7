// Reads what the game prints about its shaders.

const RELOADED = /^\/shaders: reloaded (.*)/;
// The path of a changed file starts with a slash, and that of an embedded one does not.
const PLACED = /^\/?shaders\/([^:]+):(?:(\d+):)? *(.*)/;

export const isAboutShaders = (line) => /^\/?shaders[/:]/.test(line);

// Each problem has a `message` and a `severity`, and its file's `name` and `line` where known.
export function problemsIn(lines) {
  const problems = [];
  let summary = "";
  // An indented line quotes the source, which the editor shows anyway.
  for (const text of lines.filter((each) => /^\S/.test(each))) {
    const [, name, line, message = text] = text.match(PLACED) ?? [];
    if (RELOADED.test(text)) summary = `Reloaded ${text.match(RELOADED)[1]}`;
    else problems.push({ name, line: Number(line ?? 0), message });
  }
  const severity = summary ? "warning" : "error";
  return { problems: problems.map((each) => ({ ...each, severity })), summary };
}
