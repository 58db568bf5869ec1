// Draws each <canvas data-chart> from the page's chart data, in the theme's colours.

function draw(canvas, { name, currency, x, y }) {
  const colour = (variable) => getComputedStyle(canvas).getPropertyValue(variable);
  const money = { style: "currency", currency, minimumFractionDigits: 2, maximumFractionDigits: 4 };
  const format = currency ? money : { minimumFractionDigits: 0, maximumFractionDigits: 0 };
  const ticks = { color: colour("--desk-muted") };
  Chart.getChart(canvas)?.destroy();
  new Chart(canvas, {
    type: "bar",
    data: { labels: x, datasets: [{ label: name, data: y, backgroundColor: colour("--desk-accent"), borderRadius: 2 }] },
    options: {
      animation: false,
      locale: document.documentElement.lang,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      plugins: { legend: { display: false } },
      scales: {
        x: { grid: { display: false }, ticks: { ...ticks, maxRotation: 0, maxTicksLimit: 6, autoSkipPadding: 12 } },
        y: { beginAtZero: true, grid: { color: "rgb(128 128 128 / .2)" }, ticks: { ...ticks, format, maxTicksLimit: 6 } },
      },
    },
  });
}

window.addEventListener("load", () => {
  const charts = JSON.parse(document.getElementById("charts").textContent);
  const drawAll = () => document.querySelectorAll("[data-chart]").forEach((c) => draw(c, charts[c.dataset.chart]));
  drawAll();
  new MutationObserver(drawAll).observe(document.documentElement, { attributeFilter: ["class"] });
});
