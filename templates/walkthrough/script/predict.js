// Predict mode. Python wrote each question, its answer and every reply; this only compares.

const outcomes = new Map(); // step → whether the first prediction was right

function forgetPredictions() {
  outcomes.clear();
}

function showPrediction({ question }, reply) {
  const form = $("#prediction");
  const hadFocus = form.contains(document.activeElement);
  form.hidden = !question;
  $("#reply").hidden = !reply;
  $("#reply").textContent = reply?.text ?? "";
  $("#reply").className = reply?.right ? "good" : "bad";
  const right = [...outcomes.values()].filter(Boolean).length;
  $("#score").textContent = outcomes.size ? `${right}/${outcomes.size}` : "";
  if (question) offer(question);
  else if (hadFocus) $("#next").focus({ preventScroll: true });
}

function offer({ choices }) {
  const buttons = choices.map((choice) =>
    element("button", { type: "button", textContent: choice, onclick: () => answer(choice) }),
  );
  $("#choices").replaceChildren(...buttons);
  $("#typed").hidden = choices.length > 0;
  $("#guess").value = "";
  (choices.length ? $("#prediction") : $("#guess")).focus({ preventScroll: true });
}

function answer(given) {
  const { replies, otherwise } = shelved(currentStep().question);
  const reply = replies.find((known) => known.answer === given) ?? otherwise;
  if (!outcomes.has(state.at)) outcomes.set(state.at, reply.right);
  go(state.at, { reply });
}

$("#prediction").addEventListener("submit", (event) => {
  event.preventDefault();
  answer(String($("#guess").valueAsNumber));
});
