// The order's form. The server works everything out, and the parts that changed are taken from its answer.

import { parse } from "./live.js";

const PAUSE_MILLISECONDS = 250;
const form = document.getElementById("order-form");
const failed = document.getElementById("order-failed");
let queue = Promise.resolve(); // one post at a time, each with the lines that the last one left
let typing;
let isCurrent = false;

async function redraw(button) {
  if (button?.name === "remove" && !button.isConnected) return; // its number is another line's by now
  const body = new FormData(form);
  if (button?.name) body.set(button.name, button.value);
  const response = await fetch(location.href, { method: "POST", body, signal: AbortSignal.timeout(30_000) });
  if (response.redirected) return location.assign(response.url);
  if (!response.ok) throw new Error(response.status);
  const copy = parse(await response.text());
  for (const id of ["order-total", "order-found", ...(button?.name ? ["order-lines"] : [])]) {
    const [old, fresh] = [document, copy].map((page) => page.getElementById(id));
    if (id === "order-lines" || old.innerHTML !== fresh.innerHTML) old.replaceChildren(...fresh.childNodes);
  }
  failed.hidden = true;
}

function refresh(button) {
  clearTimeout(typing);
  typing = null;
  queue = queue.then(() => redraw(button)).catch(() => (failed.hidden = false));
}

form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(refresh, PAUSE_MILLISECONDS);
});

form.addEventListener("submit", async (event) => {
  if (isCurrent) return;
  event.preventDefault();
  if (event.submitter?.name !== "confirm") return refresh(event.submitter);
  // The server places only what the page shows, so that catches up first.
  if (typing) refresh();
  await queue;
  setTimeout(() => {
    isCurrent = true;
    form.requestSubmit(event.submitter);
    isCurrent = false;
  });
});
