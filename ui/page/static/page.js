// Shows what the server rendered, and passes clicks back to it. Nothing here builds HTML from text.

import "./chart.js";
import { address, follow, followLink, go, openTab, restoreScroll, tab } from "./address.js";
import { endAction, shown, waiting } from "./events.js";

export * from "./address.js";
export * from "./events.js";
export * from "./settings.js";

const POLL_EVERY = 1000;

const drawn = new WeakMap(); // the HTML that an element was last given
let send, status, followedLink, waited;
let polls = 0;
let wantedReview = null;

export async function start(trigger) {
  send = trigger;
  document.addEventListener("click", dropSecondClick, { capture: true });
  document.addEventListener("click", clicked);
  document.addEventListener("keydown", () => (followedLink = false));
  document.addEventListener("input", () => (followedLink = false));
  document.addEventListener("focusin", nameDateField);
  document.addEventListener("keydown", tabPastDropdown, { capture: true });
  await poll();
  follow(arrived);
}

export function showBlocks(element, props, watch) {
  const panel = element.querySelector(".blocks");
  const show = () => {
    const changed = fill(panel, props.value ?? []);
    const among = (selector) => changed.map((block) => block.querySelector(selector)).findLast(Boolean);
    fillStatus();
    if (!restoreScroll()) among(".question")?.scrollIntoView();
    // What was pressed is often gone a moment later. The keyboard's place moves to what replaced it.
    const target = among(followedLink ? "[autofocus], [tabindex='-1']:not(a)" : "[autofocus]");
    target?.focus({ preventScroll: true });
    followedLink &&= !target;
    const heading = document.getElementById(tab())?.querySelector(".topic-heading h2, .question");
    document.title = `${heading?.textContent ?? tabButton().textContent} · sorespot`;
  };
  watch("value", show);
  show();
}

export function acted() {
  endAction();
  refresh();
}

function refresh() {
  draw();
  checkStatus();
}

function arrived() {
  wantedReview = null;
  document.getElementById("whole-review").close();
  tabButton().click();
  send(`arrive_${tab()}`);
  requestAnimationFrame(restoreScroll);
  refresh();
}

const tabButton = () => document.querySelector(`[role=tab][data-tab-id=${tab()}]`);

const draw = () => send(`draw_${tab()}`);

async function poll() {
  if (!document.hidden || !status) await checkStatus();
  listen();
  setTimeout(poll, POLL_EVERY);
}

// Gradio closes its stream of answers when none is due. A request sent just then is heard only once another reopens it.
function listen() {
  if (waited && waiting() && document.getElementById("stopped").hidden) send("listen");
  waited = waiting();
}

async function checkStatus() {
  const [asked, drawnFrom, number] = [address(), shown.mark, ++polls];
  const now = await fetch(`/page/status${asked}`).then((reply) => reply.json()).catch(() => null);
  if (number < status?.number) return;
  const stopped = document.getElementById("stopped");
  const wasCutOff = !stopped.hidden;
  stopped.hidden = Boolean(now);
  if (!now || asked !== address()) return;
  if (status && status.run !== now.run) location.reload();
  status = { ...now, number };
  document.body.dataset.workspace = now.workspace;
  fillStatus();
  if (wasCutOff || (drawnFrom && drawnFrom === shown.mark && drawnFrom !== now.mark)) draw();
}

function fillStatus() {
  for (const slot of document.querySelectorAll("[data-status]")) {
    const changed = fill(slot, status?.parts[slot.dataset.status] ?? []);
    if (slot.dataset.status === "jobs") changed.at(-1)?.scrollIntoView({ block: "nearest" });
  }
}

// Returns the blocks that changed.
function fill(parent, blocks) {
  while (parent.children.length > blocks.length) parent.lastChild.remove();
  return blocks.flatMap((html, index) => {
    const block = parent.children[index] ?? parent.appendChild(document.createElement("div"));
    if (drawn.get(block) === html) return [];
    drawn.set(block, html);
    block.innerHTML = html;
    return [block];
  });
}

// Gradio's dropdown takes Tab for typing, and opens its list again after the focus has left. A long list would also take
// the focus itself, just as it closes.
function tabPastDropdown(press) {
  if (press.key !== "Tab" || press.target.role !== "combobox") return;
  press.stopPropagation();
  document.querySelectorAll("[role=listbox]").forEach((list) => (list.tabIndex = -1));
}

// Gradio ties neither a date's box nor its calendar button to the label, so a screen reader has no name for them.
function nameDateField({ target }) {
  const label = target.closest(".timebox")?.previousElementSibling.textContent.trim();
  if (label) target.ariaLabel = target.matches("button") ? `Calendar for ${label}` : label;
}

// That of a double click, which may fall on a button that has just appeared.
function dropSecondClick(click) {
  if (click.detail < 2 || !click.target.closest(".own button, button.lg")) return;
  click.preventDefault();
  click.stopPropagation();
}

async function clicked(click) {
  // Gradio's own event does not say which tab it was, and by the time the page shows that, it may be another.
  const opened = click.target.closest("[role=tab]");
  if (opened) return openTab(opened.dataset.tabId);
  const pressed = click.target.closest(".own button, .own a[href^='?']");
  if (click.isTrusted) followedLink = pressed?.matches("a");
  if (!pressed || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  const link = pressed.getAttribute("href");
  if (link) return pressed.closest(".blocks") ? followLink(link, shown.address) : go(link);

  const { event, open, translate, ...data } = pressed.dataset;
  const dialog = document.getElementById("whole-review");
  const fetched = async (what) => (await fetch(`/page/${what}${address()}`)).text();
  if (event) {
    dialog.close();
    send(event, { fields: { ...data, ...Object.fromEntries(new FormData(pressed.form ?? undefined)) } });
    if (event === "ask" && matchMedia("(pointer: fine)").matches) {
      document.querySelector("#question textarea").focus({ preventScroll: true });
    }
  } else if (open) {
    const review = await fetched(`review/${(wantedReview = open)}`);
    if (wantedReview !== open) return;
    dialog.lastElementChild.innerHTML = review;
    dialog.showModal();
  } else if (translate) {
    const slot = pressed.closest(".review").querySelector(".translation");
    pressed.disabled = true;
    slot.textContent = "Translating…";
    slot.innerHTML = await fetched(`translation/${translate}`).finally(() => (pressed.disabled = false));
  } else if ("close" in data) {
    dialog.close();
  } else if ("copy" in data) {
    // The clipboard's own API is missing from a page that a team shares over plain HTTP.
    getSelection().selectAllChildren(pressed.nextElementSibling);
    if (document.execCommand("copy")) pressed.textContent = "Copied";
  }
}
