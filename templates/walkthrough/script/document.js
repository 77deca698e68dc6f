// The whole run as one document. It is in the page from the start, and follows the sliders.

let documentIsStale = true;

function forgetDocument() {
  documentIsStale = true;
  if (document.body.classList.contains("reading")) refreshDocument();
}

function refreshDocument() {
  if (!documentIsStale) return;
  documentIsStale = false;
  const parts = chapters().flatMap((phases) => [
    element("h2", { textContent: phases[0].chapter }).outerHTML,
    ...phases.flatMap((phase) => [phase.section, ...phase.pictures].map(shelved)),
  ]);
  $("#chapters-in-full").innerHTML = parts.join("");
  offerWhys($("#chapters-in-full"));
}

function showDocument(reading) {
  pause();
  if (reading) refreshDocument();
  document.body.classList.toggle("reading", reading);
  $("#read").ariaPressed = reading;
  if (!reading) go(state.at);
}

window.addEventListener("beforeprint", refreshDocument);
