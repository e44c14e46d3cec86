// A verdict belongs to one answer to one question, so it goes as soon as either changes.

const attempt = document.getElementById("attempt");
const answer = document.getElementById("answer");
const verdict = document.getElementById("verdict");

function forget(event) {
  // Fields that change only the wording or the extras are marked with data-keeps-answer.
  if (event.target.closest("[data-keeps-answer]")) return;
  if (event.target !== attempt) attempt.value = "";
  verdict.replaceChildren();
}

// In the capture phase, so that the box is empty before anything else reads the form.
attempt.form.addEventListener("input", forget, { capture: true });
// Each new answer brings its own verdict, if it has one.
answer.addEventListener("htmx:beforeSwap", () => verdict.replaceChildren());
answer.addEventListener("answered", () => {
  if (document.activeElement === attempt) verdict.querySelector("h2")?.scrollIntoView({ block: "nearest" });
});
