// Shows what the server rendered, and passes clicks back to it. Nothing here builds HTML from text.

const VIEWS = ["chat", "overview", "reviews", "data"];
const POLL_EVERY = 1000;
const STOPPED = '<div class="banner">sorespot has stopped. Start it again and this page will reconnect.</div>';

const drawn = new WeakMap(); // the HTML that an element was last given
let send, status, afterClick;

export function start(trigger) {
  send = trigger;
  document.addEventListener("click", clicked);
  poll();
}

export function showBlocks(element, props, watch) {
  const panel = element.querySelector(".blocks");
  const show = () => {
    const blocks = props.value ?? [];
    const questions = panel.querySelectorAll(".question").length;
    while (panel.children.length > blocks.length) panel.lastChild.remove();
    blocks.forEach((html, index) => fill(panel.children[index] ?? panel.appendChild(document.createElement("div")), html));
    fillStatus();
    const asked = panel.querySelectorAll(".question");
    if (asked.length > questions) asked[asked.length - 1].scrollIntoView();
    if (panel.closest("#uploaded, #imported")) panel.firstChild?.scrollIntoView({ block: "nearest" });
    moveFocus(panel);
  };
  watch("value", show);
  show();
}

export async function refresh() {
  if (!(await checkStatus())) showView();
}

async function poll() {
  if (!document.hidden || !status) await checkStatus();
  setTimeout(poll, POLL_EVERY);
}

async function checkStatus() {
  const before = status;
  try {
    status = await (await fetch("/page/status")).json();
  } catch {
    document.querySelectorAll("[data-status=banner]").forEach((slot) => fill(slot, STOPPED));
    return false;
  }
  if (before && before.run !== status.run) location.reload();
  document.body.dataset.workspace = status.empty ? "empty" : "loaded";
  fillStatus();
  const changed = before?.contents !== status.contents;
  if (changed) showView();
  return changed;
}

function showView() {
  send(`show_${VIEWS.find((view) => document.getElementById(view)?.checkVisibility()) ?? "chat"}`);
}

function fillStatus() {
  for (const slot of document.querySelectorAll("[data-status]")) fill(slot, status?.parts[slot.dataset.status] ?? "");
}

function fill(element, html) {
  if (drawn.get(element) === html) return;
  drawn.set(element, html);
  element.innerHTML = html;
}

// A button that was pressed is often gone a moment later. The keyboard's place moves to what replaced it.
function moveFocus(panel) {
  const target = afterClick && panel.querySelector(afterClick);
  if (!target) return;
  afterClick = null;
  const isHeading = !target.matches("button");
  target.focus({ preventScroll: isHeading });
  if (isHeading) scrollTo({ top: 0 });
}

async function clicked({ target }) {
  const button = target.closest(".own button");
  if (!button) return;
  const { event, review, tab } = button.dataset;
  const dialog = document.getElementById("whole-review");
  if (event) {
    afterClick = { topic: ".topic-heading h2", turn_page: ".results-heading", ask_undo: ".notice .secondary" }[event];
    send(event, { value: button.value });
    if (event === "ask" && matchMedia("(pointer: fine)").matches) {
      document.querySelector("#question textarea").focus({ preventScroll: true });
    }
  } else if (tab) {
    document.querySelector(`[role=tab][data-tab-id=${tab}]`).click();
  } else if (review) {
    dialog.lastElementChild.innerHTML = await (await fetch(`/page/review?key=${review}`)).text();
    dialog.showModal();
  } else if ("close" in button.dataset) {
    dialog.close();
  } else if ("copy" in button.dataset) {
    // The clipboard's own API is missing from a page that a team shares over plain HTTP.
    getSelection().selectAllChildren(button.nextElementSibling);
    if (document.execCommand("copy")) button.textContent = "Copied";
  }
}

let plotly;

function loadPlotly() {
  return (plotly ??= new Promise((onload) =>
    document.head.append(Object.assign(document.createElement("script"), { src: "/page/plotly.js", onload })),
  ));
}

// Drawn when it first comes near the screen, and again when its width changes.
customElements.define(
  "sorespot-chart",
  class extends HTMLElement {
    connectedCallback() {
      this.figure = JSON.parse(this.dataset.figure);
      this.plot = this.appendChild(document.createElement("div"));
      this.plot.style.height = `${this.figure.layout.height}px`;
      this.resized = new ResizeObserver(() => this.draw());
      this.seen = new IntersectionObserver(([entry]) => entry.isIntersecting && this.resized.observe(this), {
        rootMargin: "1200px",
      });
      this.seen.observe(this);
    }

    disconnectedCallback() {
      this.seen.disconnect();
      this.resized.disconnect();
      window.Plotly?.purge(this.plot);
    }

    async draw() {
      await loadPlotly();
      const { data, layout } = this.figure;
      const width = Math.max(this.clientWidth, layout.meta?.least_width ?? 0);
      if (!this.clientWidth || width === this.width) return;
      this.width = width;
      window.Plotly.react(this.plot, data, { ...layout, width }, { displayModeBar: false, showTips: false });
    }
  },
);

setTimeout(loadPlotly, 1500); // while the visitor reads, so that the first chart does not wait for it
