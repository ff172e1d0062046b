// <sorespot-chart>: a Plotly figure from its data-figure.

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
      const narrow = width < layout.meta?.narrow?.below ? layout.meta.narrow.traces : [];
      const traces = data.map((trace, index) => ({ ...trace, ...narrow[index] }));
      window.Plotly.react(this.plot, traces, { ...layout, width }, { displayModeBar: false, showTips: false });
    }
  },
);

setTimeout(loadPlotly, 1500); // while the visitor reads, so that the first chart does not wait for it
