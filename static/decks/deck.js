// The one-tap offers, plus and minus beside a card, and the fields that follow from the game.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const { change, game, hand, keep, mulligans } = form.elements;

function set(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

form.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-fields]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  for (const [name, value] of Object.entries(JSON.parse(link.dataset.fields))) set(form.elements[name], value);
});

// Each tap is added to the text, so quick taps all count. The answer brings the text with them added up.
let tapped = null;
answer.addEventListener("submit", (event) => {
  if (event.target.id !== "tuning") return;
  event.preventDefault();
  const { name, value } = event.submitter;
  tapped = { value, top: event.submitter.getBoundingClientRect().top };
  set(change, name === "try" ? [change.value, value].filter(Boolean).join(", ") : "");
});

const tappedButton = () => tapped && answer.querySelector(`[name=try][value="${CSS.escape(tapped.value)}"]`);

// A new answer changes the height of all that is above, and the button has to stay under the finger.
answer.addEventListener("htmx:beforeSwap", () => {
  const button = tappedButton();
  if (button) tapped.top = button.getBoundingClientRect().top;
});
function keepInPlace() {
  const button = tappedButton();
  if (!button) return;
  scrollBy({ top: button.getBoundingClientRect().top - tapped.top, behavior: "instant" });
  button.focus({ preventScroll: true });
}
answer.addEventListener("htmx:afterSettle", keepInPlace);

answer.addEventListener("answered", () => {
  const fresh = answer.querySelector("#new-fields")?.dataset;
  if (!fresh) return;
  document.getElementById("guessed-game").textContent = fresh.game;
  showUsualHand();
  if (document.activeElement !== change) change.value = fresh.change;
  if (change.value) change.closest("details").open = true;
  form.dispatchEvent(new Event("redrawn"));
  keepInPlace();
});

function showUsualHand() {
  hand.placeholder = form.querySelector("[data-hand]").dataset.hand;
}
showUsualHand();

form.addEventListener("example-dropped", () => {
  game.value = hand.value = "";
  mulligans.value = 0;
});

form.addEventListener("input", ({ target, detail }) => {
  if (target !== change) tapped = null;
  if (target === game) hand.value = "";
  // A first keep rule would change nothing without a mulligan.
  const isFirstRule = target.closest("[data-condition=keep] .rows") && !keep.value;
  if (isFirstRule && !Number(mulligans.value)) mulligans.value = 1;
  // The first Basic Pokémon that is tapped brings in the game's own rule.
  const isPokemon = form.querySelector("[data-game=pokemon]");
  if (isPokemon && detail?.group?.toLowerCase() === "basic" && !keep.value) set(keep, detail.group);
});
