// The page's side of worker.js. A site that is not secure has no workers, and plays online only.
const MAX_TAKE_OVER_MS = 3000;

// Where storage is blocked, even asking for this can throw.
function findWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const workers = findWorkers();

// Call before anything else is downloaded. If a newer version is ready, it takes over, and
// index.html reloads. A page loads all its files as it starts, so other tabs can play on.
export async function takeUpdate() {
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (!registration?.waiting || !workers.controller) return;
  registration.waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, MAX_TAKE_OVER_MS));
}

// Call once every file is here.
export function storeForOffline() {
  if (workers) workers.oncontrollerchange = null;
  workers
    ?.register("worker.js")
    .then((registration) => registration.update())
    .catch(() => {}); // the network is down, or storage is blocked
}
