// <sorespot-chart>: a Plotly figure from its data-figure. A mark's `customdata` is the address of its reviews.

import { go } from "./address.js";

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
      const first = !this.width;
      this.width = width;
      const narrow = width < layout.meta?.narrow?.below ? layout.meta.narrow.traces : [];
      const traces = data.map((trace, index) => ({ ...trace, ...narrow[index] }));
      window.Plotly.react(this.plot, traces, { ...layout, width }, { displayModeBar: false, showTips: false });
      if (!first) return;
      this.plot.on("plotly_hover", ({ points }) => this.classList.toggle("on-link", Boolean(points[0].customdata)));
      this.plot.on("plotly_unhover", () => this.classList.remove("on-link"));
      this.plot.on("plotly_click", ({ points }) => this.open(points[0].customdata));
    }

    // A finger cannot hover, so its first tap only shows the mark's details.
    open(link) {
      const meant = link === this.tapped || matchMedia("(hover: hover)").matches;
      this.tapped = link;
      if (!link || !meant) return;
      window.Plotly.Fx.unhover(this.plot);
      go(link);
    }
  },
);

setTimeout(loadPlotly, 1500); // while the visitor reads, so that the first chart does not wait for it
