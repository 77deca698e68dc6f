// The sliders. Each position picks a run that Python has already mined.

const SLIDERS = ["support", "confidence"];

function showThresholds() {
  for (const name of SLIDERS) {
    const [slider, stops] = [$(`#${name}`), book.stops[name]];
    const { label } = stops[state.run[name]];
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
