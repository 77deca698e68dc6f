// The table of rules: it sorts by the values that Python gave, and points at the plot.

function sortBy(header) {
  const body = $("tbody", header.closest("table"));
  const rising = header.ariaSort ? header.ariaSort === "descending" : header.matches(".words");
  const value = (row) => Number(row.cells[header.cellIndex].dataset.value);
  const order = (a, b) =>
    (value(a) - value(b)) * (rising ? 1 : -1) || a.dataset.rule - b.dataset.rule;
  body.append(...[...body.rows].sort(order));
  for (const other of header.parentElement.cells) other.ariaSort = null;
  header.ariaSort = rising ? "ascending" : "descending";
}

// The plot's first nodes are the rules, in the order that Python listed them.
function pointAt(rule) {
  for (const row of $$("#work [data-rule]")) {
    row.classList.toggle("current", Number(row.dataset.rule) === rule);
  }
  $$("#drawing .node").forEach((point, place) => {
    point.dataset.role = place === rule ? "focus" : "";
  });
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".rules th button")) sortBy(target.parentElement);
});

for (const type of ["pointerover", "focusin"]) {
  $("#work").addEventListener(type, ({ target }) => {
    const row = target.closest("[data-rule]");
    if (row) pointAt(Number(row.dataset.rule));
  });
}

$("#drawing").addEventListener("pointerover", ({ target }) => {
  const rule = $$("#drawing .node").indexOf(target.closest(".node"));
  const row = $(`#work [data-rule="${rule}"]`);
  if (!row) return;
  pointAt(rule);
  bringIntoView(row, $("#work"));
});
