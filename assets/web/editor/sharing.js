// Share and Download, for the files that have changed.
import { strToU8, zipSync } from "fflate";
import { linkTo } from "./link.js";

const THEME = "my-theme";
const NOTHING_YET = "Nothing has changed yet, so there is nothing to pass on.";

export async function share(files, panel) {
  if (!files.size) return panel.say(NOTHING_YET);
  let link;
  try {
    link = await linkTo(files);
    await navigator.clipboard.writeText(link);
    panel.say("The link is copied.", link);
  } catch (error) {
    panel.say(link ? "Copy this link:" : error.message, link);
  }
}

export function download(files, panel) {
  if (!files.size) return panel.say(NOTHING_YET);
  const entries = [...files].map(([name, text]) => [`${THEME}/${name}`, strToU8(text)]);
  panel.game.download(`${THEME}.zip`, zipSync(Object.fromEntries(entries)));
  panel.say(
    `Unzip it and run “beholder --shaders ${THEME}”, or move it into “themes” in the game’s data folder.`,
  );
}
