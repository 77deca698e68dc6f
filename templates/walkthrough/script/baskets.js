// The baskets, with those that hold the step's itemset lit. Of many, only a few are on the page.

function sizeBaskets() {
  const lengths = Object.values(book.baskets).map(([id]) => id.length);
  $("#baskets").style.setProperty("--id-length", Math.min(Math.max(...lengths), 10));
  $("#baskets").classList.toggle("sampled", book.sampled);
  $("#baskets").classList.toggle(
    "phrases",
    book.items.some((name) => name.includes(" ")),
  );
}

function basketRow(position, { lit = [], held = [] }) {
  const [id, items] = book.baskets[position];
  const chips = items.map((item) =>
    element(lit.includes(item) ? "mark" : "span", { textContent: book.items[item] }),
  );
  const className = held.includes(position) ? "held" : lit.length ? "passed" : "";
  const name = element("b", { textContent: id });
  return element("li", { className }, name, element("p", {}, ...chips.flatMap((c) => [c, " "])));
}

function showBaskets(view) {
  const list = $("#baskets ol");
  const positions = book.sampled && view.held?.length ? view.held : book.firstBaskets;
  const { scrollTop } = list;
  list.replaceChildren(...positions.map((position) => basketRow(position, view)));
  list.scrollTop = scrollTop;
  $("#holders").textContent = view.holders ?? book.basketsNote;
  bringIntoView($$(".held", list).at(-1), list);
  bringIntoView($(".held", list), list);
}
