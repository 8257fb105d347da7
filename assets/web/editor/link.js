// Files in a link's fragment, which no server sees: "#shaders=1." and then a JSON object from names
// to texts, compressed as zlib and written as base64url. zlib's checksum catches a damaged link.
const MARK = "#shaders=";
const VERSION = "1";
const MAX_LINK_CHARACTERS = 64 << 10;
const MAX_JSON_BYTES = 512 << 10;
const MAX_FILES = 200;
// A dot only before the ending: so no name leaves its folder, or is another file's folder.
const FILE_NAME = /^(?=.{1,100}$)([\w-]+\/)*[\w-]+\.(glsl|frag|vert)$/;

const LIMITS = `${MAX_FILES} files, ${MAX_JSON_BYTES >> 10} KiB of text and ${MAX_LINK_CHARACTERS >> 10} KiB once compressed`;
const DAMAGED = "This link is damaged, or was cut short when it was copied.";

class TooLarge extends Error {
  message = `This link is too large: one holds at most ${LIMITS}.`;
}

// Stops at the limit, as a short link can expand to a great deal.
async function transform(bytes, stream, limit) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0, next; !(next = await reader.read()).done; chunks.push(next.value))
    if ((size += next.value.length) > limit) throw new TooLarge();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function linkTo(files) {
  const json = new TextEncoder().encode(JSON.stringify(Object.fromEntries(files)));
  const packed = await transform(json, new CompressionStream("deflate"), Infinity);
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (files.size > MAX_FILES || json.length > MAX_JSON_BYTES || data.length > MAX_LINK_CHARACTERS)
    throw new Error(`This is too much for a link, which holds ${LIMITS}. Use Download.`);
  return new URL(`${MARK}${VERSION}.${data}`, location.href).href;
}

async function unpack(data) {
  if (data.length > MAX_LINK_CHARACTERS) throw new TooLarge();
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const json = await transform(packed, new DecompressionStream("deflate"), MAX_JSON_BYTES);
    return Object.entries(JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    throw error instanceof TooLarge ? error : new Error(DAMAGED);
  }
}

// Gives `files` and an `id`, or undefined if the fragment is about something else. It throws an
// error for the visitor to read.
export async function filesInLink(fragment) {
  if (!fragment.startsWith(MARK)) return undefined;
  const [, version, data] = fragment.slice(MARK.length).match(/^(\d+)\.(.*)/) ?? [];
  if (!version) throw new Error(DAMAGED);
  if (version !== VERSION) throw new Error("This link is from a newer version of the game.");
  const entries = await unpack(data);
  if (entries.length > MAX_FILES) throw new TooLarge();
  if (!entries.length || entries.some(([, text]) => typeof text !== "string"))
    throw new Error(DAMAGED);
  const [badName] = entries.find(([name]) => !FILE_NAME.test(name)) ?? [];
  if (badName !== undefined)
    throw new Error(`This link holds “${badName.slice(0, 60)}”, which is not a shader’s name.`);
  const files = new Map(entries.map(([name, text]) => [name, text.replace(/\r\n?/g, "\n")]));
  return { files, id: `${data.length}-${data.slice(-12)}` }; // it ends with the checksum
}
