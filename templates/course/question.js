// A question compares what is entered with values that Python put in the page.

// Each judge shows the feedback that applies, and says "right", "wrong" or "blank".
function judgeNumber(form) {
  const { above, below } = form.elements;
  const given = above.valueAsNumber / (below?.value ? below.valueAsNumber : 1);
  const field = form.querySelector(".number");
  // A fraction is exact. Only a decimal may have been rounded.
  const tolerance = (below?.value ? 0 : Number(field.dataset.tolerance)) + 1e-9;
  const matches = (element) => Math.abs(given - element.dataset.value) <= tolerance;
  const right = matches(field);
  for (const note of form.querySelectorAll(".feedback")) note.hidden = right || !matches(note);
  if (!Number.isFinite(given)) return "blank";
  return right ? "right" : "wrong";
}

function judgeChoices(form) {
  const inputs = [...form.querySelectorAll(".option input")];
  if (!inputs.some((input) => input.checked)) return "blank";
  const mistaken = inputs.filter((input) => input.checked !== "right" in input.dataset);
  // What was ticked in error comes first. Speaking of what was left out gives more away.
  const ticked = mistaken.filter((input) => input.checked);
  const explained = ticked.length ? ticked : mistaken;
  for (const input of inputs) {
    const note = input.closest(".option").querySelector(".feedback");
    if (note) note.hidden = !explained.includes(input);
  }
  return mistaken.length ? "wrong" : "right";
}

function say(form, verdict) {
  for (const said of form.querySelectorAll(".said")) said.hidden = !said.classList.contains(verdict);
}

// Mark the right answer, and take no more. A long working stays folded after a right answer.
function settle(form, shown) {
  form.classList.add("settled");
  form.querySelector(".actions").hidden = true;
  const answer = form.querySelector(".answer");
  if (!answer) return;
  const long = "long" in answer.dataset && form.querySelector(".options");
  Object.assign(answer, { hidden: false, open: shown || !long });
  for (const help of form.querySelectorAll(".hint, .feedback")) help.hidden = true;
  for (const input of form.querySelectorAll(".option input")) input.checked = "right" in input.dataset;
  form.querySelector("fieldset").disabled = true;
}

// `finished` is called once the stop is behind the student.
function startStop(form, finished) {
  const finish = (shown) => {
    settle(form, shown);
    finished();
  };
  const judge = form.querySelector(".number[data-value]") ? judgeNumber : judgeChoices;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const verdict = form.matches(".task") ? "right" : judge(form);
    say(form, verdict);
    if (verdict === "right") finish(false);
  });
  if (form.matches(".task")) return;
  form.querySelector(".answer").hidden = true;
  form.addEventListener("input", () => say(form, "nothing"));
  form.elements.reveal.addEventListener("click", () => {
    say(form, "nothing");
    finish(true);
  });
  form.elements.hint?.addEventListener("click", () => {
    form.querySelector(".hint[hidden]").hidden = false;
    form.elements.hint.disabled = !form.querySelector(".hint[hidden]");
  });
}
