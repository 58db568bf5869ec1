// A sound, a browser notification and a count in the tab's title when a lead needs this person. Tabs share what was told.

const ATTENTION_MILLISECONDS = 15_000;

function chime() {
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, 0.7);
  const tone = new OscillatorNode(audio, { frequency: 660 });
  tone.frequency.setValueAtTime(880, 0.15);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(0.7);
  setTimeout(() => audio.close(), 1500);
}

async function lookForNeeds(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(ATTENTION_MILLISECONDS) });
  const { of, count, needs } = await response.json();
  document.title = (count ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  const told = JSON.parse(localStorage.getItem(`told-${of}`));
  const fresh = needs.filter((need) => told && !told.includes(need.key));
  localStorage.setItem(`told-${of}`, JSON.stringify([...new Set([...needs.map((need) => need.key), ...(told ?? [])])].slice(0, 500)));
  if (fresh.length && !localStorage.getItem("muted")) chime();
  for (const need of window.Notification?.permission === "granted" ? fresh.slice(0, 3) : []) {
    new Notification(need.title, { body: need.text, tag: need.key }).onclick = () => {
      window.focus();
      location.assign(need.url);
    };
  }
}

document.addEventListener("DOMContentLoaded", () => {
  const address = document.querySelector("[data-needs]")?.dataset.needs;
  if (!address) return;
  const look = () => lookForNeeds(address).catch(() => {});
  setTimeout(look, 1500);
  setInterval(look, ATTENTION_MILLISECONDS);

  for (const box of document.querySelectorAll("[data-sound]")) {
    box.checked = !localStorage.getItem("muted");
    box.addEventListener("change", () => (box.checked ? (localStorage.removeItem("muted"), chime()) : localStorage.setItem("muted", "1")));
  }
  const showPermission = () => {
    for (const each of document.querySelectorAll("[data-permission]")) each.hidden = each.dataset.permission !== (window.Notification?.permission ?? "denied");
  };
  showPermission();
  document.querySelector("[data-permission=default]")?.addEventListener("click", () => Notification.requestPermission().then(showPermission));
});
