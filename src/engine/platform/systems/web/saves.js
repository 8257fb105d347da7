// Makes files last. Text files go in localStorage, each under its path, where a write is whole or
// not at all. Files that the user asks for, such as screenshots, are downloaded instead.
export function download(path, bytes) {
  const link = document.createElement("a");
  link.download = path.split("/").pop();
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export class Saves {
  full = false; // whether the last failure was for lack of room, rather than of permission
  #folder;
  #downloads;
  #inMemory = new Map(); // the text that each file had when last loaded or kept
  #upToDate = false;
  #askedToPersist = false;

  // `folder` is the program's, as "/NAME/". Files in its subfolders `downloads` are downloaded.
  constructor({ folder, downloads = [] }) {
    this.#folder = folder;
    this.#downloads = downloads.map((name) => `${folder}${name}/`);
  }

  // Brings Emscripten's file system up to date with what any tab has stored or deleted. It reads
  // all of the storage, so it does that at most once a frame.
  load(files) {
    if (this.#upToDate) return;
    this.#upToDate = true;
    queueMicrotask(() => (this.#upToDate = false));
    const stored = this.#stored();
    for (const path of this.#inMemory.keys()) if (!stored.has(path)) files.unlink(path);
    for (const [path, text] of stored) {
      if (this.#inMemory.get(path) === text) continue;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, text);
    }
    this.#inMemory = stored;
  }

  // This and `forget` return false if the browser refuses.
  keep(path, bytes) {
    if (this.#downloads.some((folder) => path.startsWith(folder))) {
      download(path, bytes);
      return true;
    }
    const text = new TextDecoder().decode(bytes);
    try {
      localStorage.setItem(path, text);
    } catch (error) {
      // Some private modes block storage by giving it no room, and then it is empty.
      this.full = error.name === "QuotaExceededError" && localStorage.length > 0;
      return false;
    }
    this.#inMemory.set(path, text);
    this.#askToPersist();
    return true;
  }

  forget(path) {
    try {
      localStorage.removeItem(path);
    } catch {
      return false;
    }
    this.#inMemory.delete(path);
    return true;
  }

  #stored() {
    try {
      return new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(this.#folder)));
    } catch {
      return new Map(); // storage is blocked, which the first save will report
    }
  }

  // Otherwise the browser may clear the storage when the disk runs low. Some browsers put the
  // question to the user, so it waits until there is something to lose.
  #askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(console.warn);
    this.#askedToPersist = true;
  }
}
