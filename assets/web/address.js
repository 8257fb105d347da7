// The page's address as the game's options, and the other way round.
const OPTIONS_WITH_VALUES = ["mode", "seed", "stage", "view", "theme"];
const SWITCHES = ["autopilot", "mute", "continue"];
const RUN_OPTIONS = ["mode", "seed", "stage", "autopilot", "continue"];
const OFF = /^(false|no|off|0)$/;
const ON = /^(true|yes|on|1|)$/;

// A little past the game's own limit, so that it is the game that refuses.
const MAX_HASH_LENGTH = 16100;

// What a sentence leaves on the end of a link.
const PUNCTUATION = /[.,;:!?)\]'"]+$/;

// Letter case does not matter, and a switch that is off is left out.
export function readQuery() {
  const query = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(location.search))
    query.set(...[name, value].map((word) => word.replace(PUNCTUATION, "").trim().toLowerCase()));
  for (const name of [...SWITCHES, "edit", "benchmark", "json"])
    if (OFF.test(query.get(name))) query.delete(name);
  return query;
}

// "course" or "replay" if the address carries one.
function carried() {
  return location.hash.match(/^#(course|replay)=/)?.[1];
}

// A switch keeps a value that is neither on nor off, for the game to refuse.
export function commandLine(query) {
  const given = (names) => names.filter((name) => query.has(name));
  const withValue = (name) => `--${name}=${query.get(name)}`;
  return [
    ...(carried() ? [`--${carried()}=${location.hash.slice(0, MAX_HASH_LENGTH)}`] : []),
    ...given(OPTIONS_WITH_VALUES).map(withValue),
    ...given(SWITCHES).map((name) => (ON.test(query.get(name)) ? `--${name}` : withValue(name))),
  ];
}

// The game's messages speak of a command line, and call a carried course or replay "link".
export function explainFailure(status, message) {
  const text = message.replace(/^beholder: | \(see --help\)$/g, "");
  const blamesLink = status === 2 || /^(the )?link\b|^there is no unfinished run/.test(text);
  if (!blamesLink) return text;
  const reason = text.replace(/(^| )--(?=[a-z])/g, "$1").replace(/^link:(\d+):/, "line $1:");
  return `Something is wrong with this link: ${reason.replace(/^(link:|the link) /, "it ")}`;
}

// Returns a function that takes the game's titles, such as "Beholder - Paused - Endless, seed 4".
// An address that chose a run follows the game to the next, so that it can be shared or reloaded.
export function followCourse(query) {
  if (!carried() && !RUN_OPTIONS.some((name) => query.has(name))) return () => {};
  let shown;
  return (title) => {
    const course = title.split(" - ").slice(2).join(" - ");
    const changed = course !== (shown ?? course);
    shown = course;
    if (!changed) return;
    for (const name of RUN_OPTIONS) query.delete(name);
    const [, mode, stage, seed] = course.match(/^(?:(\w+)|Stage (\d)), seed (\d+)/) ?? [];
    if (mode) query.set("mode", mode.toLowerCase());
    if (stage) query.set("stage", stage);
    if (seed) query.set("seed", seed);
    if (seed && mode !== "Classic" && query.get("view") === "original") query.delete("view");
    const address = new URL(location.pathname, location.href);
    address.search = query;
    history.replaceState(history.state, "", address);
  };
}
