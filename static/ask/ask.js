// A sentence is not a number: it is read when it is finished, and new words start from new assumptions.

const form = document.getElementById("question");
const words = form.elements.q;

form.setAttribute("hx-trigger", "input delay:900ms, submit");

// Typing replaces the address. A question that was asked keeps its own, so that Back returns to it.
let wasAsked = location.search !== "";

words.addEventListener("input", () => {
  for (const reading of form.querySelectorAll("[data-reading]")) reading.value = "";
  if (wasAsked) history.pushState(history.state, "", location.href);
  wasAsked = false;
});

words.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  document.getElementById("ask").click();
});

// On a phone the answer is below the form.
document.getElementById("ask").addEventListener("click", () => {
  wasAsked = true;
  const answer = document.getElementById("answer");
  const isBelow = answer.getBoundingClientRect().top > form.getBoundingClientRect().bottom;
  if (isBelow) answer.addEventListener("htmx:afterSwap", () => answer.scrollIntoView(), { once: true });
});
