// Settings, records and ghosts last in localStorage, each under its path, and a write there is
// whole or not at all. Files that the player asks for, such as screenshots, are downloaded.
const FOLDER = "/beholder/";
const ASKED_FOR = ["screenshots/", "replays/"];

const inMemory = new Map(); // the text that each file had when last loaded or kept

function stored() {
  try {
    return Object.entries(localStorage).filter(([path]) => path.startsWith(FOLDER));
  } catch {
    return []; // storage is switched off, which the first save will report
  }
}

// Brings Emscripten's file system up to date.
export function load(files) {
  for (const [path, text] of stored()) {
    if (inMemory.get(path) === text) continue;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, text);
    inMemory.set(path, text);
  }
}

function download(path, bytes) {
  const link = document.createElement("a");
  link.download = path.split("/").pop();
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// Returns false if the browser has no room for the file.
export function keep(path, bytes) {
  if (ASKED_FOR.some((folder) => path.startsWith(FOLDER + folder))) {
    download(path, bytes);
    return true;
  }
  const text = new TextDecoder().decode(bytes);
  try {
    localStorage.setItem(path, text);
  } catch {
    return false;
  }
  inMemory.set(path, text);
  return true;
}
