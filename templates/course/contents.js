// "pageshow" also comes when the Back button brings an old copy of the page.
addEventListener("pageshow", () => {
  for (const entry of document.querySelectorAll("[data-lesson]")) {
    const { finished, done } = readPlace(entry);
    const bar = entry.querySelector("progress");
    Object.assign(bar, { max: entry.dataset.stops, value: finished, hidden: done || !finished });
    entry.querySelector(".finished").hidden = !done;
  }
});
