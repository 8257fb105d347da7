// Shader files in Emscripten's file system. Files are a Map from a name to a text.
export const SHADER_FOLDER = "/shaders";

function* filesUnder(fileSystem, folder) {
  for (const name of fileSystem.readdir(`${SHADER_FOLDER}/${folder}`).sort()) {
    if (name.startsWith(".")) continue;
    const path = `${SHADER_FOLDER}/${folder}${name}`;
    if (fileSystem.isDir(fileSystem.stat(path).mode))
      yield* filesUnder(fileSystem, `${folder}${name}/`);
    else yield [folder + name, fileSystem.readFile(path, { encoding: "utf8" })];
  }
}

// Asks a second copy of the game for them, so they are always those that it was built with.
export function readOriginals(createModule) {
  return new Promise((resolve, reject) => {
    let fileSystem, message;
    const keep = (line) => (message = line);
    createModule({
      arguments: [`--export-shaders=${SHADER_FOLDER}`],
      page: { saves: { load() {}, keep: () => true } },
      preRun: [(game) => (fileSystem = game.FS)],
      print: keep,
      printErr: keep,
      onExit: (status) =>
        status ? reject(new Error(message)) : resolve(new Map(filesUnder(fileSystem, ""))),
    }).catch(reject);
  });
}

// The folder that the running game watches.
export class GameFolder {
  #fileSystem;
  #written = new Map();

  attach(fileSystem) {
    this.#fileSystem = fileSystem;
    fileSystem.mkdir(SHADER_FOLDER);
  }

  // Makes it hold these files and no others.
  hold(files) {
    if (!this.#fileSystem) return;
    for (const name of this.#written.keys())
      if (!files.has(name)) this.#fileSystem.unlink(`${SHADER_FOLDER}/${name}`);
    for (const [name, text] of files) {
      if (this.#written.get(name) === text) continue;
      const path = `${SHADER_FOLDER}/${name}`;
      this.#fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fileSystem.writeFile(path, text);
    }
    this.#written = files;
  }
}
