// The form that books or moves. The server works out the free times, which are taken from its answer.

import { parse } from "./live.js";

const form = document.getElementById("time-form");
const [day, times, failed] = ["id_day", "free-times", "times-failed"].map((id) => document.getElementById(id));
let asked = 0;

function unpick() {
  for (const slot of form.querySelectorAll("[name=slot]")) slot.checked = false;
}

async function redraw() {
  const number = ++asked;
  unpick();
  times.inert = true; // until the answer comes, these are another day's
  try {
    const body = new FormData(form);
    const response = await fetch(location.href, { method: "POST", body, signal: AbortSignal.timeout(30_000) });
    if (response.redirected) return location.assign(response.url);
    const fresh = parse(await response.text()).getElementById("free-times").childNodes;
    if (number !== asked) return;
    times.replaceChildren(...fresh);
    times.inert = false;
    failed.hidden = true;
  } catch {
    if (number === asked) failed.hidden = false;
  }
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "slot") form.elements.time.value = "";
  if (target.name === "time") unpick();
  if (["offer", "calendar", "day"].includes(target.name)) redraw();
});

form.addEventListener("submit", (event) => {
  if (event.submitter?.name === "confirm") return;
  event.preventDefault();
  if (event.submitter?.name === "day") day.value = event.submitter.value;
  if (event.submitter?.name === "day" || times.inert) redraw();
});
