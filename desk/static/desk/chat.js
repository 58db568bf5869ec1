// The pages that show a chat. A form marked data-live is an ordinary form, posted without leaving the page.

import { parse, prependTranscript, remember, scrollToEnd, updateRegions, updateTranscript } from "./live.js";
import { offerSavedReplies } from "./saved-replies.js";

const POLL_MILLISECONDS = 3000;
const composer = document.querySelector(".composer");
const text = composer?.elements.text;
const failed = document.getElementById("post").dataset.failed;
let version = document.getElementById("transcript")?.dataset.version;
let changes = 0; // counts posts, so that a poll which began before one cannot undo what it drew
let noticeTimer;
let sending = Promise.resolve(); // each post waits for the one before it
let doubtful = []; // messages that may have gone, whose keys are used again
let underWay = 0;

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
  if (response.ok) return response;
  const taken = response.status === 404 && parse(await response.text()).getElementById("taken")?.textContent;
  throw Object.assign(new Error(response.status), { taken });
}

// That another seller has the chat stays on show, above the text that was typed.
function report(error) {
  const place = document.getElementById("composer-notice");
  error.taken && place ? place.replaceChildren(note(error.taken)) : notify(note(error.taken || failed));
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

async function post(form, address, body) {
  const response = await request(address, { method: "POST", body });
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
  const isStale = form.elements.seen?.value !== copy.getElementById(dialog?.id)?.querySelector("[name=seen]")?.value;
  if (refusal && dialog && !isStale) {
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
  const address = event.submitter?.getAttribute("formaction") ?? form.action;
  if (form === composer) return send(address);
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await post(form, address, new FormData(form, event.submitter)).catch(report);
  form.ariaBusy = null;
}

// The box empties at once, so that the next message can be typed and sent while this one goes.
function send(address) {
  const body = new FormData(composer);
  const { value: words } = text;
  const attached = { file: composer.elements.file?.files[0], saved: composer.elements.saved?.value, name: attachedName() };
  composer.querySelector(":scope > .error")?.remove();
  if (underWay && !words.trim() && !attached.name) return;
  write("");
  attach({});
  if ("echo" in composer.dataset) echo(words);
  const unsent = [];
  for (const message of withTheirKeys(words, attached)) {
    composer.ariaBusy = Boolean(++underWay);
    sending = sending.then(async () => {
      for (const name of ["file", "saved"]) message[name] ? body.set(name, message[name]) : body.delete(name);
      body.set("text", message.words);
      body.set("key", message.key);
      const done = !unsent.length && (await post(composer, address, body).catch(report));
      composer.ariaBusy = --underWay ? "true" : null;
      document.querySelector(".bubble.echo")?.remove();
      done ? scrollToEnd() : unsent.push(message);
    });
  }
  sending = sending.then(() => unsent.length && putBack(unsent));
}

// What was put back in the box may have gone after all. Sent with its old key, it goes at most once.
function withTheirKeys(words, attached) {
  const messages = [];
  let rest = words;
  for (const old of doubtful.splice(0)) {
    const hasItsFile = !old.name || old.name === attached.name;
    if (!hasItsFile || !`${rest}\n`.startsWith(old.words && `${old.words}\n`)) break;
    messages.push({ ...old, ...(old.name && attached) });
    rest = rest.slice(old.words && old.words.length + 1);
    attached = old.name ? {} : attached;
  }
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return !messages.length || rest.trim() || attached.name ? [...messages, { words: rest, key, ...attached }] : messages;
}

function putBack(messages) {
  const earlier = doubtful.map((message) => message.words).filter(Boolean).join("\n");
  const isThere = text.value.startsWith(earlier);
  const later = text.value.slice(isThere ? earlier.length : 0).replace(/^\n/, "");
  doubtful = [...(isThere ? doubtful : []), ...messages];
  write([...doubtful.map((message) => message.words), later].filter(Boolean).join("\n"));
  if (!attachedName()) attach(messages.find((message) => message.name) ?? {});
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
  const sent = doubtful.map(({ words, key, name }) => ({ words, key, name }));
  const draft = { words, isNote, sent, name: attachedName(), saved: composer.elements.saved?.value };
  if (key) words || draft.name ? sessionStorage.setItem(key, JSON.stringify(draft)) : sessionStorage.removeItem(key);
}

const attachedName = () => composer.dataset.attached ?? "";

// A chosen file, a saved reply's, or none.
function attach({ file, saved, name }) {
  if (!composer.elements.file) return;
  const label = composer.querySelector("[data-file-name]");
  const chosen = new DataTransfer();
  if (file) chosen.items.add(file);
  composer.elements.file.files = chosen.files;
  composer.elements.saved.value = saved ?? "";
  composer.dataset.attached = name ?? "";
  label.dataset.fileName ||= label.textContent;
  label.textContent = name || label.dataset.fileName;
  composer.querySelector("[data-remove-file]").hidden = !name;
  write(text.value);
}

function useSaved(reply) {
  write(reply.text);
  if (reply.file || composer.elements.saved.value) attach(reply.file ? { saved: reply.id, name: reply.file } : {});
  text.focus();
  const gap = /\{[^{}]+\}/.exec(reply.text);
  if (gap) text.setSelectionRange(gap.index, gap.index + gap[0].length);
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

// The address of a lead who was merged leads to the one who stays.
async function leave() {
  const response = await request(location.pathname).catch(() => null);
  location.assign(response?.url ?? document.querySelector(".chat-back")?.href ?? "../../");
}

async function poll(url) {
  const before = changes;
  let again = true;
  try {
    if (document.hidden) return;
    let copy = await load(url);
    if (copy.getElementById("transcript")?.dataset.version !== version) copy = await load(location.href);
    if (before === changes) draw(copy);
  } catch (error) {
    // The lead was merged, erased or given to another seller. Anything else is tried again.
    again = error.message !== "404";
    if (!again && error.taken && (text?.value || underWay)) report(error);
    else if (!again) error.taken ? location.reload() : leave();
  } finally {
    if (again) setTimeout(poll, POLL_MILLISECONDS, url);
  }
}

const CLICKS = {
  "[data-why]": explain,
  "[data-say]": sayExample,
  "[data-draft]": askForDraft,
  "[data-earlier]": async (button) => prependTranscript(await load(button.dataset.earlier)),
  "[data-panel]": async () => document.querySelector(".inbox").classList.toggle("shows-panel"),
  "[data-remove-file]": async () => attach({}),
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
    act(target).catch(report);
  }
});

if (composer) {
  // The theme's own handler expects the markup of its file field.
  if (composer.elements.file) composer.elements.file.hasChangeListener = true;
  const merged = composer.dataset.keep?.replace(/\d+$/, new URLSearchParams(location.search).get("merged"));
  const kept = JSON.parse(sessionStorage.getItem(merged) ?? sessionStorage.getItem(composer.dataset.keep));
  sessionStorage.removeItem(merged);
  if (kept) {
    composer.elements.private.checked = kept.isNote;
    doubtful = kept.sent ?? [];
    write(kept.words);
    // A browser lets no page keep a chosen file.
    if (kept.saved) attach(kept);
    else if (kept.name) composer.prepend(note(`${composer.dataset.attachAgain} ${kept.name}`));
  }
  composer.addEventListener("input", ({ target }) => {
    const [file] = target.files ?? [];
    target.files ? attach({ file, name: file?.name }) : write(text.value);
  });
  if (composer.dataset.saved) offerSavedReplies(composer, useSaved);
  window.addEventListener("beforeunload", (event) => underWay > 1 && event.preventDefault());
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
    const found = document.getElementById(`message-${new URLSearchParams(location.search).get("found")}`);
    const scroll = found ? () => found.scrollIntoView({ block: "center" }) : scrollToEnd;
    found?.animate({ outline: ["3px solid var(--desk-warn)", "3px solid transparent"] }, 4000);
    scroll();
    document.fonts.ready.then(scroll);
    document.querySelector(".inbox-chat[aria-current]")?.scrollIntoView({ block: "nearest" });
    observer.disconnect();
  }).observe(scroller);
}
const polled = document.querySelector("[data-poll]")?.dataset.poll;
if (polled) setTimeout(poll, POLL_MILLISECONDS, polled);
