// The sliders. Each position picks a run that Python has already mined.

const SLIDERS = ["support", "confidence"];

// The minimum count is the first thing that predict mode asks for.
function countIsSecret() {
  const { kind, last } = currentStep().phase;
  const known = kind === "threshold" ? state.at === last && !state.asking : kind !== "baskets";
  return state.predicting && !known;
}

function showThresholds() {
  for (const name of SLIDERS) {
    const [slider, stops] = [$(`#${name}`), book.stops[name]];
    const stop = stops[state.run[name]];
    const label = countIsSecret() ? (stop.share ?? stop.label) : stop.label;
    Object.assign(slider, { max: stops.length - 1, hidden: stops.length === 1 });
    Object.assign(slider, { value: state.run[name], ariaValueText: label });
    $(`#${name}-value`).textContent = label;
    slider.parentElement.hidden = !label;
  }
}

for (const name of SLIDERS) {
  $(`#${name}`).addEventListener("input", () => {
    useRun(...SLIDERS.map((each) => $(`#${each}`).valueAsNumber));
  });
}
