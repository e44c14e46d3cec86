// The cards of a draw change sides at once, so a second tap need not wait for the answer to the first.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const { hand, keep } = form.elements;
let handShown = hand.value;

answer.addEventListener("answered", () => (handShown = hand.value));

answer.addEventListener("click", (event) => {
  const link = event.target.closest(".toggles a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // These cards belong to a hand that has since been changed.
  if (hand.value !== handShown) return;

  const toggles = link.closest(".toggles");
  link.classList.toggle("kept");
  toggles.classList.add("changed");
  const kept = [...toggles.querySelectorAll(".kept")].map((card) => card.dataset.card);
  keep.value = kept.join(" ") || toggles.dataset.none;
  form.requestSubmit();
});
