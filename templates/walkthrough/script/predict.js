// Predict mode. Python wrote each question, its answer and every reply; this only compares.

const outcomes = new Map(); // step → whether the first prediction was right

function forgetPredictions() {
  outcomes.clear();
}

function showPrediction({ asked }, reply) {
  const form = $("#prediction");
  const hadFocus = form.contains(document.activeElement);
  form.hidden = !asked;
  $("#reply").hidden = !reply;
  $("#reply").className = reply?.right ? "good" : "bad";
  $("#reply b").textContent = reply?.verdict ?? "";
  $("#reply span").textContent = reply?.feedback ?? "";
  const right = [...outcomes.values()].filter(Boolean).length;
  $("#score").textContent = outcomes.size ? `${right}/${outcomes.size}` : "";
  if (asked) offer(asked);
  else if (hadFocus) $("#next").focus({ preventScroll: true });
}

function offer({ options, fraction }) {
  const form = $("#prediction");
  form.reset();
  $("#choices").replaceChildren(...(options ?? []).map(choiceButton));
  $("#guess").hidden = $("#check").hidden = Boolean(options);
  $("#over").hidden = !fraction;
  (options ? form : $("#guess")).focus({ preventScroll: true });
}

function choiceButton({ text, right, feedback }) {
  const onclick = () => judge(right, feedback);
  return element("button", { type: "button", textContent: text, onclick });
}

function judgeNumber({ ranges }) {
  const guess = $("#guess").valueAsNumber / ($("#divisor").valueAsNumber || 1);
  const known = ranges.find(({ low, high }) => low <= guess && guess <= high);
  judge(known?.right ?? false, known?.feedback);
}

function judge(right, feedback) {
  const question = shelved(currentStep().question);
  if (!outcomes.has(state.at)) outcomes.set(state.at, right);
  go(state.at, { reply: { right, verdict: right ? question.right : question.wrong, feedback } });
}

$("#prediction").addEventListener("submit", (event) => {
  event.preventDefault();
  judgeNumber(shelved(currentStep().question));
});

$("#guess").addEventListener("keydown", (event) => {
  if (event.key !== "/" || $("#over").hidden) return;
  event.preventDefault();
  $("#divisor").focus();
});
