// A deck to tap. It only writes into the text inputs, so typing and tapping stay in step.

import { holdStill, moveByArrows, write } from "./buttons.js";

const form = document.getElementById("question");
const picker = form.querySelector(".picker");
const deck = picker.querySelector(".deck");
const buttons = [...deck.children];
const inputs = [...form.querySelectorAll("[data-cards]")];
const hands = inputs.filter((input) => input.name === "hand");
// Hold'em: a hand may be a range, and the deal moves on when a player has two cards.
const dealing = "dealing" in picker.dataset;
const markStop = moveByArrows(deck);
// On a phone the inputs scroll away, so the bar that stays in sight shows the unfinished one.
const progress = Object.assign(document.createElement("span"), { className: "picking", ariaHidden: "true" });
form.querySelector(".question-bar").append(progress);
let [target] = inputs;
let taps = 0;

const NO_CARDS = "none";
const CARD = /joker|jk|(10|[2-9tjqka]) ?([shdc♠♥♦♣♤♡♢♧])|([shdc♠♥♦♣♤♡♢♧]) ?(10|[2-9tjqka])/gi;
const JOKER = "Jk";
const ABOVE_ACE = 15;

const room = (input) => Number(input.dataset.cards);

// The cards in an input, spelled like the buttons' values, and whatever else was typed there.
function read(input) {
  const cards = [...input.value.matchAll(CARD)].map(([, rank, suit, suitFirst, rankLast]) => {
    if (!(rank ?? rankLast)) return JOKER;
    const letter = "shdc"["shdc♠♥♦♣♤♡♢♧".indexOf((suit ?? suitFirst).toLowerCase()) % 4];
    return (rank ?? rankLast).toUpperCase().replace("T", "10") + letter;
  });
  const rest = input.value.replace(NO_CARDS, "").replace(CARD, " ").replace(/[\s,;\ufe0e\ufe0f]+/g, " ").trim();
  const isRange = dealing && hands.includes(input) && (rest || cards.length > room(input));
  return isRange ? { cards: [], rest: "" } : { cards, rest };
}

const jokersInDeck = () => Number(form.elements.jokers?.value ?? 0);
const heldElsewhere = () => inputs.filter((input) => input !== target).flatMap((input) => read(input).cards);
const copies = (card, cards) => cards.filter((other) => other === card).length;
const spare = (card, taken) => (card === JOKER ? jokersInDeck() : 1) - copies(card, taken);

function aimAt(input) {
  [target, taps] = [input, 0];
  input.closest("details:not([open])")?.setAttribute("open", "");
  show();
}

// With these a phone can change the target without bringing up its keyboard.
const choices = inputs.length < 2 ? [] : inputs.map((input) => {
  const choice = Object.assign(document.createElement("button"), { type: "button", textContent: input.labels[0].textContent });
  choice.addEventListener("click", () => aimAt(input));
  return picker.querySelector(".targets").appendChild(choice);
});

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
  const seatsShown = Math.max(2, hands.findLastIndex((input) => input.value || input === target) + 1);
  const lastShown = hands[seatsShown - 1]?.value ? seatsShown : seatsShown - 1;
  choices.forEach((choice, place) => {
    choice.setAttribute("aria-pressed", inputs[place] === target);
    choice.hidden = hands.indexOf(inputs[place]) > lastShown;
    inputs[place].classList.toggle("receiving", inputs[place] === target);
  });
  progress.textContent = `${target.labels[0].textContent}: ${target.value} …`;
  markStop();
}

function dealOn() {
  const next = hands[hands.indexOf(target) + 1];
  const waiting = next && (next.value ? read(next).cards.length : next === hands[1]);
  aimAt(waiting ? next : form.elements.board);
}

function toggle(card) {
  const { cards, rest } = read(target);
  const dealt = dealing && hands.includes(target);
  // Half way through a new hand, a tap on what is left of the old one keeps it.
  if (dealt && taps === 1 && cards.length === room(target) && cards[0] === card) return dealOn();
  if (cards.includes(card) && spare(card, [...cards, ...heldElsewhere()]) < 1) {
    write(target, [...cards.filter((other) => other !== card), rest].join(" ").trim());
    return;
  }
  // One card too many pushes out the oldest, so a full hand can be changed with one tap.
  // On a hold'em board it is the river that changes.
  const kept = dealing && !dealt ? cards.slice(0, room(target) - 1) : cards;
  write(target, [...[...kept, card].slice(-room(target)), rest].join(" ").trim());
  taps += 1;
  if (dealt && [taps, cards.length + 1].includes(room(target))) dealOn();
}

for (const button of buttons) button.addEventListener("click", () => toggle(button.value));
picker.querySelector("[data-clear]").addEventListener("click", () => {
  write(target, "");
  aimAt(target);
});
picker.querySelector("[data-clear-all]")?.addEventListener("click", () => {
  for (const input of inputs) write(input, "");
  aimAt(inputs[0]);
});

form.addEventListener("focusin", (event) => inputs.includes(event.target) && aimAt(event.target));
form.addEventListener("input", (event) => {
  // Between taps a hand is only unfinished, which is no cause for alarm.
  document.documentElement.classList.toggle("tapping", !event.isTrusted && inputs.includes(event.target));
  show();
});

// An empty parameter would mean the example hand, but someone who has just cleared theirs wants to pick anew.
form.addEventListener("htmx:configRequest", (event) => {
  if (("prominent" in picker.dataset || hands.length > 1) && !hands.some((input) => input.value.trim())) event.detail.parameters.hand = NO_CARDS;
});

if ("prominent" in picker.dataset && matchMedia("(min-width: 60rem)").matches) picker.open = true;
holdStill(deck);
show();
