// The pages that show a chat. A form marked data-live is an ordinary form, posted without leaving the page.

import { parse, prependTranscript, remember, scrollToEnd, updateRegions, updateTranscript } from "./live.js";

const POLL_MILLISECONDS = 3000;
const composer = document.querySelector(".composer");
const text = composer?.elements.text;
const failed = document.getElementById("post").dataset.failed;
let version = document.getElementById("transcript")?.dataset.version;
let changes = 0; // counts posts, so that a poll which began before one cannot undo what it drew
let noticeTimer;

function note(words) {
  return Object.assign(document.createElement("p"), { className: "desk-note error", textContent: words });
}

function notify(...notes) {
  const place = document.getElementById("desk-messages");
  place.replaceChildren(...notes);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => place.replaceChildren(), place.querySelector(".error") ? 9000 : 3000);
}

async function request(url, options) {
  const response = await fetch(url, { signal: AbortSignal.timeout(120_000), ...options });
  if (!response.ok) throw new Error(response.status);
  return response;
}

async function load(url) {
  const response = await request(url);
  if (response.redirected) location.reload(); // the session has ended; the half-typed reply is kept for after the login
  return parse(await response.text());
}

function draw(copy, submitted) {
  version = copy.getElementById("transcript")?.dataset.version;
  updateRegions(copy, submitted);
  updateTranscript(copy);
}

async function post(form, submitter) {
  const body = new FormData(form, submitter);
  const response = await request(submitter?.getAttribute("formaction") ?? form.action, { method: "POST", body });
  const arrived = new URL(response.url);
  if (arrived.pathname !== location.pathname) {
    arrived.searchParams.has("next") ? location.reload() : location.assign(arrived); // `next` means the login page
    return false;
  }
  const copy = parse(await response.text());
  const refusal = copy.querySelector("#desk-messages .error");
  const dialog = form.closest("dialog");
  changes += 1;
  document.querySelector(".bubble.echo")?.remove();
  if (refusal && dialog && !form.elements.seen) {
    form.querySelector(".error")?.remove();
    form.querySelector("h2").after(refusal);
  } else {
    notify(...copy.querySelectorAll("#desk-messages > p"));
    draw(copy, form);
  }
  return !refusal;
}

async function submit(event) {
  const form = event.target;
  if (!form.matches("[data-live]")) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const typed = form === composer ? text.value : "";
  const posted = post(form, event.submitter);
  // The box empties at once, so that the next message can be typed while this one goes.
  if (form === composer) write("");
  if ("echo" in form.dataset) echo(typed);
  const done = await posted.catch(() => notify(note(failed)));
  form.ariaBusy = null;
  if (form !== composer) return;
  document.querySelector(".bubble.echo")?.remove();
  if (done) {
    removeFile();
    scrollToEnd();
  } else {
    write([typed, text.value].filter(Boolean).join("\n"));
  }
}

function echo(words) {
  const bubble = Object.assign(document.createElement("li"), { className: "bubble from-lead echo", textContent: words });
  document.getElementById("transcript").append(bubble);
  scrollToEnd();
}

// A half-typed reply outlasts a reload or a look at another chat, and a note stays a note.
function write(words) {
  text.value = words;
  const isNote = composer.elements.private?.checked;
  if (text.dataset.note) text.placeholder = isNote ? text.dataset.note : text.dataset.reply;
  const key = composer.dataset.keep;
  if (key) words ? sessionStorage.setItem(key, JSON.stringify({ words, isNote })) : sessionStorage.removeItem(key);
}

function showFile() {
  const label = composer.querySelector("[data-file-name]");
  const [file] = composer.elements.file.files;
  label.dataset.fileName ||= label.textContent;
  label.textContent = file?.name ?? label.dataset.fileName;
  composer.querySelector("[data-remove-file]").hidden = !file;
}

function removeFile() {
  if (!composer.elements.file) return;
  composer.elements.file.value = "";
  showFile();
}

async function askForDraft(button) {
  button.disabled = true;
  try {
    const body = new FormData(document.getElementById("post"));
    const answer = await (await request(button.dataset.draft, { method: "POST", body })).json();
    answer.error ? notify(note(answer.error)) : write([text.value.trim(), answer.draft].filter(Boolean).join("\n\n"));
    text.focus();
  } finally {
    button.disabled = false;
  }
}

async function sayExample(button) {
  const typed = text.value;
  write(button.textContent);
  composer.requestSubmit();
  write(typed);
}

async function explain(link) {
  const dialog = document.getElementById("why-dialog");
  dialog.replaceChildren((await load(link.href)).getElementById("why"));
  dialog.showModal();
}

async function poll(url) {
  const before = changes;
  try {
    if (document.hidden) return;
    let copy = await load(url);
    if (copy.getElementById("transcript")?.dataset.version !== version) copy = await load(location.href);
    if (before === changes) draw(copy);
  } catch (error) {
    // The lead was merged, erased or given to another seller. Anything else is tried again.
    if (error.message === "404") location.assign(document.querySelector(".chat-back").href);
  } finally {
    setTimeout(poll, POLL_MILLISECONDS, url);
  }
}

const CLICKS = {
  "[data-why]": explain,
  "[data-say]": sayExample,
  "[data-draft]": askForDraft,
  "[data-earlier]": async (button) => prependTranscript(await load(button.dataset.earlier)),
  "[data-panel]": async () => document.querySelector(".inbox").classList.toggle("shows-panel"),
  "[data-remove-file]": async () => removeFile(),
};

document.addEventListener("submit", submit);
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".lead-value textarea")) return;
  event.preventDefault();
  event.target.blur(); // which saves a changed value
});
document.addEventListener("click", (event) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const target = event.target.closest(selector);
    if (!target) continue;
    event.preventDefault();
    act(target).catch(() => notify(note(failed)));
  }
});

if (composer) {
  const kept = JSON.parse(sessionStorage.getItem(composer.dataset.keep));
  if (kept) {
    composer.elements.private.checked = kept.isNote;
    write(kept.words);
  }
  composer.addEventListener("input", (event) => (event.target.type === "file" ? showFile() : write(text.value)));
  text.addEventListener("keydown", (event) => {
    // On a touch screen Enter is the only way to break a line.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    composer.requestSubmit([...composer.querySelectorAll(".composer-send")].find((button) => button.offsetParent));
  });
}

document.querySelectorAll("[data-region], #transcript > li").forEach(remember);
notify(...document.querySelectorAll("#desk-messages > p"));
// The theme hides the page until its own scripts have run, so the chat has no height to scroll before that.
const scroller = document.querySelector(".chat-scroll");
if (scroller) {
  new ResizeObserver((_entries, observer) => {
    if (!scroller.clientHeight) return;
    scrollToEnd();
    document.fonts.ready.then(scrollToEnd);
    document.querySelector(".inbox-chat[aria-current]")?.scrollIntoView({ block: "nearest" });
    observer.disconnect();
  }).observe(scroller);
}
const polled = document.querySelector("[data-poll]")?.dataset.poll;
if (polled) setTimeout(poll, POLL_MILLISECONDS, polled);
