// What the Add menu offers: a Map from each label to its files.
import backdrop from "./starters/backdrop.frag";
import post from "./starters/post.frag";

export function startersIn(originals) {
  const starters = new Map([
    ["post.frag", new Map([["post.frag", post]])],
    ["backdrop.frag", new Map([["backdrop.frag", backdrop]])],
  ]);
  for (const [path, text] of originals) {
    const [, theme, name] = path.match(/^themes\/([^/]+)\/(.*)/) ?? [];
    const label = `The ${theme} theme`;
    if (theme) starters.set(label, (starters.get(label) ?? new Map()).set(name, text));
  }
  return starters;
}
