// Shows what the server rendered, and passes clicks back to it. Nothing here builds HTML from text.

import "./chart.js";
import { address, follow, go, openTab, restoreScroll, tab } from "./address.js";

export * from "./address.js";

const POLL_EVERY = 1000;

const drawn = new WeakMap(); // the HTML that an element was last given
let send, status, followedLink;
let draws = 0;

export async function start(trigger) {
  send = trigger;
  document.addEventListener("click", clicked);
  document.addEventListener("input", () => (followedLink = false));
  document.addEventListener("focusin", nameDateField);
  document.addEventListener("keydown", tabPastDropdown, { capture: true });
  await poll();
  follow(arrived);
}

export function tabChanged() {
  if (draws) openTab(document.querySelector("[role=tab].selected").dataset.tabId);
}

export function showBlocks(element, props, watch) {
  const panel = element.querySelector(".blocks");
  const show = () => {
    const changed = fill(panel, props.value ?? []);
    const among = (selector) => changed.map((block) => block.querySelector(selector)).findLast(Boolean);
    fillStatus();
    if (!restoreScroll()) among(".question")?.scrollIntoView();
    // What was pressed is often gone a moment later. The keyboard's place moves to what replaced it.
    const target = among(followedLink ? "[autofocus], [tabindex='-1']" : "[autofocus]");
    target?.focus({ preventScroll: true });
    followedLink &&= !target;
    const heading = document.getElementById(tab())?.querySelector(".topic-heading h2, .question");
    document.title = `${heading?.textContent ?? tabButton().textContent} · sorespot`;
  };
  watch("value", show);
  show();
}

export function refresh() {
  draw();
  checkStatus();
}

function arrived() {
  document.getElementById("whole-review").close();
  tabButton().click();
  send(`arrive_${tab()}`);
  requestAnimationFrame(restoreScroll);
  refresh();
}

const tabButton = () => document.querySelector(`[role=tab][data-tab-id=${tab()}]`);

function draw() {
  send(`draw_${tab()}`, { number: ++draws });
}

async function poll() {
  if (!document.hidden || !status) await checkStatus();
  setTimeout(poll, POLL_EVERY);
}

async function checkStatus() {
  const asked = address();
  const now = await fetch(`/page/status${asked}`).then((reply) => reply.json()).catch(() => null);
  document.getElementById("stopped").hidden = Boolean(now);
  if (!now || asked !== address()) return;
  const before = status;
  status = { ...now, asked };
  if (before && before.run !== now.run) location.reload();
  document.body.dataset.workspace = now.workspace;
  fillStatus();
  if (before?.asked === asked && before.contents !== now.contents) draw();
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

async function clicked(click) {
  const pressed = click.target.closest(".own button, .own a[href^='?']");
  if (click.isTrusted) followedLink = pressed?.matches("a");
  if (!pressed || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  if (pressed.matches("a")) return go(pressed.getAttribute("href"));
  if (click.detail > 1) return; // the second of a double click, perhaps on a button that has just appeared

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
    dialog.lastElementChild.innerHTML = await fetched(`review/${open}`);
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
