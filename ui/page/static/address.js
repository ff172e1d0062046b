// The address is the browser's whole place. Links and fields change it, and the view is drawn from it.

let here = location.search;
let arrived = () => {};
let wantedScroll = null;

export const address = () => location.search;
export const part = (name) => new URLSearchParams(location.search).get(name) ?? "";
export const tab = () => (["overview", "reviews", "data"].includes(part("tab")) ? part("tab") : "chat");

export function follow(onArrival) {
  arrived = onArrival;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => arrive(lastScroll(location.search)));
  addEventListener("pagehide", leave);
  for (const name of ["wheel", "touchmove", "pointerdown", "keydown"]) addEventListener(name, () => (wantedScroll = null));
  wantedScroll = lastScroll(here);
  arrived();
}

export function go(to, scroll = 0) {
  if (to !== location.search) history.pushState(null, "", to);
  arrive(scroll);
}

// A link drawn for the place `from` keeps what the user has chosen since, where it does not change that itself.
export function followLink(link, from) {
  const [wanted, drawn, now] = [link, from, location.search].map((each) => new URLSearchParams(each));
  const within = [wanted, drawn].every((place) => place.get("tab") === now.get("tab"));
  const left = [...drawn.keys(), ...now.keys()].filter((name) => within && wanted.get(name) === drawn.get(name));
  go(changed(Object.fromEntries(left.map((name) => [name, now.get(name)])), link));
}

// A field says so on losing the focus too, when nothing has changed.
export function change(ofTab, name, value) {
  value = (value ?? "").trim();
  if (ofTab === tab() && value !== part(name)) go(changed({ [name]: value, p: "" }), null);
}

export function openTab(name) {
  if (name === tab()) return;
  const to = sessionStorage[`tab ${name} ${part("sample")}`] ?? changed({ tab: name, sample: part("sample") }, "");
  go(to, lastScroll(to) ?? 0);
}

export function newChat() {
  go(changed({ tab: "chat", sample: part("sample") }, ""));
}

// A chat gets its name with its first question, so that two tabs never share one by accident.
export function chatAddress() {
  if (tab() !== "chat") newChat();
  if (!part("chat")) {
    const name = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
    history.replaceState(null, "", (here = changed({ tab: "chat", chat: name.join("") })));
  }
  wantedScroll = null;
  return here;
}

// Reviews are added to the user's own workspace, so that is the one to show.
export function ownAddress() {
  if (part("sample")) go(changed({ tab: tab() }, ""), null);
  return location.search;
}

// Called as the view fills, since it may be too short at first. Returns whether there was a place to return to.
export function restoreScroll() {
  if (wantedScroll !== null) scrollTo({ top: wantedScroll });
  wantedScroll ||= null; // the top is reached at the first try
  return wantedScroll !== null;
}

function changed(values, from = location.search) {
  const query = new URLSearchParams(from);
  for (const [name, value] of Object.entries(values)) value ? query.set(name, value) : query.delete(name);
  return `?${query}`;
}

function arrive(scroll) {
  leave();
  here = location.search;
  wantedScroll = scroll;
  arrived();
}

function leave() {
  const left = new URLSearchParams(here);
  sessionStorage[`tab ${left.get("tab") ?? "chat"} ${left.get("sample") ?? ""}`] = here || "?tab=chat";
  sessionStorage[`scroll ${here}`] = lastSeenScroll;
}

const lastScroll = (to) => Number(sessionStorage[`scroll ${to}`]) || null;

// By the time a click on a tab is heard, the other tab's length may have moved the page.
let lastSeenScroll = 0;
addEventListener("scroll", () => {
  if (document.getElementById(new URLSearchParams(here).get("tab") ?? "chat")?.checkVisibility()) lastSeenScroll = scrollY;
});
