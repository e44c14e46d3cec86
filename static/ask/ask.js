// A sentence is not a number: it is read when it is finished, and new words start from new assumptions.

const form = document.getElementById("question");
const words = form.elements.q;

form.setAttribute("hx-trigger", "input delay:900ms, submit");

words.addEventListener("input", () => {
  for (const reading of form.querySelectorAll("[data-reading]")) reading.value = "";
});

words.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  document.getElementById("ask").click();
});

// On a phone the answer is below the form.
document.getElementById("ask").addEventListener("click", () => {
  const answer = document.getElementById("answer");
  const isBelow = answer.getBoundingClientRect().top > form.getBoundingClientRect().bottom;
  if (isBelow) answer.addEventListener("htmx:afterSwap", () => answer.scrollIntoView(), { once: true });
});
