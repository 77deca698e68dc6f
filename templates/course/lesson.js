// The lesson is revealed up to its first unanswered question, so a prediction comes first.
const article = document.querySelector("article");
const stages = [...article.querySelectorAll(".stage")];
const stops = [...article.querySelectorAll(".stop")];
const wholeButton = document.getElementById("whole");
let whole = false;

// Returns how many stops from the start are finished.
function reveal() {
  const waiting = stops.findIndex((stop) => !stop.matches(".settled"));
  const finished = waiting < 0 ? stops.length : waiting;
  stages.forEach((stage, place) => (stage.hidden = !whole && waiting >= 0 && place > waiting));
  wholeButton.hidden = whole || waiting < 0;
  Object.assign(document.querySelector("footer progress"), { max: stops.length, value: finished });
  return finished;
}

for (const live of document.querySelectorAll(".live")) live.hidden = false;
for (const stop of stops) {
  startStop(stop, () => {
    keepPlace(article, reveal());
    // The button that had the focus is gone, so the keyboard goes on from here.
    stop.tabIndex = -1;
    stop.focus({ preventScroll: true });
  });
}

const { finished } = readPlace(article);
for (const stop of stops.slice(0, finished)) settle(stop, false);
keepPlace(article, reveal());
if (finished && stops[finished]) stages[finished].scrollIntoView();

wholeButton.addEventListener("click", () => {
  whole = true;
  reveal();
});
document.getElementById("restart").addEventListener("click", () => {
  keepPlace(article, 0);
  history.scrollRestoration = "manual";
  scrollTo(0, 0);
  location.reload();
});
