// What shows in place of the canvas: while loading, after a failure and after quitting.
const element = (id) => document.getElementById(id);

// page.css shows the cover or the touch buttons by this.
export function setState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

// `link` labels a link to the title screen.
export function cover(message, link = "") {
  setState("covered");
  element("message").textContent = message;
  element("again").textContent = link;
}

// index.html has the words, as it needs them when no script arrives.
export function offerRetry() {
  cover("");
  element("retry").hidden = false;
}
