// The page's side of worker.js. A site that is not secure has no workers, and plays online only.

// Where storage is blocked, even asking for this can throw.
function findWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const workers = findWorkers();

// Call once every file is here.
export function storeForOffline() {
  if (workers) workers.oncontrollerchange = null;
  workers
    ?.register("worker.js")
    .then((registration) => registration.update())
    .catch(() => {}); // the network is down, or storage is blocked
}
