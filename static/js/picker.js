// A deck to tap. It only writes into the text inputs, so typing and tapping stay in step.

const form = document.getElementById("question");
const picker = form.querySelector(".picker");
const buttons = [...picker.querySelectorAll(".deck button")];
const inputs = [...form.querySelectorAll("[data-cards]")];
let target = inputs.find((input) => !input.value) ?? inputs[0];

const NO_CARDS = "none";
const CARD = /joker|jk|(10|[2-9tjqka]) ?([shdc♠♥♦♣♤♡♢♧])|([shdc♠♥♦♣♤♡♢♧]) ?(10|[2-9tjqka])/gi;
const JOKER = "Jk";
const ABOVE_ACE = 15;

// The cards in an input, spelled like the buttons' values, and whatever else was typed there.
function read(input) {
  const cards = [...input.value.matchAll(CARD)].map(([, rank, suit, suitFirst, rankLast]) => {
    if (!(rank ?? rankLast)) return JOKER;
    const letter = "shdc"["shdc♠♥♦♣♤♡♢♧".indexOf((suit ?? suitFirst).toLowerCase()) % 4];
    return (rank ?? rankLast).toUpperCase().replace("T", "10") + letter;
  });
  return { cards, rest: input.value.replace(NO_CARDS, "").replace(CARD, " ").replace(/[\s,;\ufe0e\ufe0f]+/g, " ").trim() };
}

function write(words) {
  target.value = words.join(" ").trim();
  target.dispatchEvent(new Event("input", { bubbles: true }));
}

const jokersInDeck = () => Number(form.elements.jokers?.value ?? 0);
const heldElsewhere = () => inputs.filter((input) => input !== target).flatMap((input) => read(input).cards);
const copies = (card, cards) => cards.filter((other) => other === card).length;
const spare = (card, taken) => (card === JOKER ? jokersInDeck() : 1) - copies(card, taken);

function show() {
  const own = read(target).cards;
  const others = heldElsewhere();
  const lowest = ABOVE_ACE - Number(form.elements.ranks.value);
  for (const button of buttons) {
    const chosen = own.includes(button.value);
    const inDeck = button.value === JOKER || Number(button.dataset.rank) >= lowest;
    button.setAttribute("aria-pressed", chosen);
    button.disabled = !chosen && (!inDeck || spare(button.value, others) < 1);
    button.hidden = button.value === JOKER && !chosen && !jokersInDeck();
  }
  for (const input of inputs) input.classList.toggle("receiving", input === target);
  picker.querySelector("[data-target]").textContent = target.labels[0].textContent;
}

function toggle(card) {
  const { cards, rest } = read(target);
  if (cards.includes(card) && spare(card, [...cards, ...heldElsewhere()]) < 1) {
    write([...cards.filter((other) => other !== card), rest]);
  } else {
    // One card too many pushes out the oldest, so a full hand can be changed with one tap.
    write([...[...cards, card].slice(-Number(target.dataset.cards)), rest]);
  }
}

for (const button of buttons) button.addEventListener("click", () => toggle(button.value));
picker.querySelector("[data-clear]").addEventListener("click", () => write([]));

form.addEventListener("focusin", (event) => {
  if (inputs.includes(event.target)) target = event.target;
  show();
});
form.addEventListener("input", show);

// An empty parameter would mean the example hand, but someone who has just cleared theirs wants to pick anew.
form.addEventListener("htmx:configRequest", (event) => {
  if ("prominent" in picker.dataset && !target.value.trim()) event.detail.parameters.hand = NO_CARDS;
});

if ("prominent" in picker.dataset && matchMedia("(min-width: 60rem)").matches) picker.open = true;
show();
