// A deck to tap. It only writes into the text inputs, so typing and tapping stay in step.

import { holdStill, moveByArrows } from "./buttons.js";
import { cardsIn, clear, hands, holdsRange, inputs, isBlank, onceRead, setCards } from "./card-fields.js";

const NO_CARDS = "none";
const JOKER = "Jk";
const ABOVE_ACE = 15;
const HAND_SIZE = 5;

const form = document.getElementById("question");
const picker = form.querySelector(".picker");
const deck = picker.querySelector(".deck");
const buttons = [...deck.children];
const { board } = form.elements;
const markStop = moveByArrows(deck);
const wideScreen = matchMedia("(min-width: 60rem)");

// The inputs that still hold the page's own example.
let example = "example" in picker.dataset ? inputs.filter((input) => !isBlank(input)) : [];
// The input that the visitor chose for the next card, until it is full.
let chosen = null;
let tapping = false;

// How many cards go in an input

const boardSize = () => (board ? cardsIn(board).length : 0);
const holeCards = (game) => Number(picker.dataset[`${game}Cards`]);

// A showdown takes hands of several sizes, unless the game is Omaha.
const anySize = (input) => "anySize" in picker.dataset && hands.includes(input);
const isOmaha = () => form.elements.game?.value === "omaha";

function mostCards(input) {
  if (!anySize(input)) return Number(input.dataset.cards);
  return isOmaha() ? holeCards("omaha") : Number(input.dataset.cards) - boardSize();
}

function usualCards(input) {
  if (!anySize(input) || isOmaha()) return mostCards(input);
  const firstOther = hands.find((hand) => hand !== input && cardsIn(hand).length);
  if (firstOther) return Math.max(cardsIn(firstOther).length, holeCards("holdem"));
  return boardSize() ? holeCards("holdem") : HAND_SIZE;
}

function hasRoom(input) {
  // Hands of five or more are complete without a board.
  if (input === board && hands.some((hand) => cardsIn(hand).length >= HAND_SIZE)) return false;
  return !holdsRange(input) && cardsIn(input).length < usualCards(input);
}

// Where the next card goes

// Blank seats are dealt to only where the question needs them.
function seatsWanted() {
  const { opponents, goal } = form.elements;
  const playsAlone = Number(opponents?.value) > 0 || goal?.value || (boardSize() && !anySize(hands[0]));
  return playsAlone ? 1 : 2;
}

function target() {
  if (chosen) return chosen;
  if (example.length) return hands[0];
  const seated = hands.filter((hand, seat) => seat < seatsWanted() || !isBlank(hand));
  const inTurn = board ? [...seated, board] : seated;
  return inTurn.find(hasRoom) ?? hands.find(isBlank) ?? inTurn.at(-1);
}

// A tap

const jokersInDeck = () => Number(form.elements.jokers?.value ?? 0);
const replacesExample = () => example.includes(target()) && target() !== board;
const inputsInUse = () => inputs.filter((input) => !replacesExample() || !example.includes(input));
const cardsOut = () => inputsInUse().flatMap(cardsIn);

function tap(card) {
  if (replacesExample()) example.forEach(clear);
  example = [];
  const copiesInDeck = card === JOKER ? jokersInDeck() : 1;
  const copiesOut = cardsOut().filter((other) => other === card).length;
  if (copiesOut >= copiesInDeck) putBack(card);
  else deal(card);
}

function putBack(card) {
  const holder = inputs.findLast((input) => cardsIn(input).includes(card));
  chosen = holder;
  setCards(holder, cardsIn(holder).filter((other) => other !== card));
}

function deal(card) {
  const input = target();
  const cards = [...cardsToKeep(input), card];
  setCards(input, cards);
  const isFull = cards.length === usualCards(input) || cards.length >= mostCards(input);
  if (isFull) chosen = null;
}

// A full hand starts again. On a full board it is the river that changes.
function cardsToKeep(input) {
  const cards = cardsIn(input);
  if (cards.length < mostCards(input)) return cards;
  return input === board ? cards.slice(0, mostCards(input) - 1) : [];
}

// A showdown has an example for each game.
function changeExample() {
  const parts = [...form.querySelectorAll(`[data-example-of="${form.elements.game.value}"]`)];
  if (!example.length || !parts.length) return;
  example.forEach(clear);
  example = parts.map((part) => document.getElementById(part.dataset.field));
  example.forEach((input, place) => setCards(input, parts[place].value.split(" ")));
}

// Runs an action of the picker's own, and then shows its result.
function act(action) {
  onceRead(() => {
    tapping = true;
    action();
    tapping = false;
    show();
    if (picker.open) keepInSight(target());
  });
}

// What shows

function choose(input) {
  chosen = input;
  input.closest("details:not([open])")?.setAttribute("open", "");
}

// With these a phone can change the target without bringing up its keyboard.
function choiceFor(input) {
  const choice = document.createElement("button");
  choice.type = "button";
  choice.textContent = input.labels[0].textContent;
  choice.addEventListener("click", () => act(() => choose(input)));
  return picker.querySelector(".targets").appendChild(choice);
}

const choices = inputs.length > 1 ? inputs.map(choiceFor) : [];

function show() {
  const out = cardsOut();
  const lowest = ABOVE_ACE - Number(form.elements.ranks.value);
  for (const button of buttons) {
    const isOut = out.includes(button.value);
    const inDeck = button.value === JOKER ? jokersInDeck() > 0 : Number(button.dataset.rank) >= lowest;
    button.setAttribute("aria-pressed", isOut);
    button.disabled = !isOut && !inDeck;
    button.hidden = button.disabled && button.value === JOKER;
  }
  const next = target();
  const firstFreeSeat = Math.max(1, hands.findLastIndex((hand) => !isBlank(hand)) + 1);
  choices.forEach((choice, place) => {
    const input = inputs[place];
    choice.setAttribute("aria-pressed", input === next);
    choice.hidden = input !== next && hands.indexOf(input) > firstFreeSeat;
    input.classList.toggle("receiving", input === next);
  });
  markStop();
}

// On a phone the deck stays at the foot of the screen, like a keyboard, and the fields scroll above it.
function keepInSight(input) {
  if (wideScreen.matches || !(input.compareDocumentPosition(picker) & Node.DOCUMENT_POSITION_FOLLOWING)) return;
  const field = input.closest(".field").getBoundingClientRect();
  const hiddenAbove = form.querySelector(".question-bar").getBoundingClientRect().bottom - field.top;
  const hiddenBelow = field.bottom - picker.getBoundingClientRect().top;
  if (hiddenAbove > 0) scrollBy(0, -hiddenAbove);
  else if (hiddenBelow > 0) scrollBy(0, hiddenBelow);
}

for (const button of buttons) button.addEventListener("click", () => act(() => tap(button.value)));

picker.querySelector("[data-clear]").addEventListener("click", () => {
  act(() => {
    // Where the next card would start a new place, it is the last one dealt to that is meant.
    let input = target();
    if (!chosen && isBlank(input)) input = inputs.findLast((other) => !isBlank(other));
    example = example.filter((other) => other !== input);
    chosen = input ?? null;
    if (input) clear(input);
  });
});
picker.querySelector("[data-clear-all]")?.addEventListener("click", () => {
  act(() => {
    example = [];
    chosen = null;
    inputs.forEach(clear);
  });
});
picker.querySelector("summary").addEventListener("click", () => {
  if (!picker.open && !wideScreen.matches) requestAnimationFrame(() => hands[0].closest(".field").scrollIntoView());
});

form.addEventListener("focusin", (event) => {
  if (!inputs.includes(event.target)) return;
  chosen = event.target;
  show();
});
form.addEventListener("input", (event) => {
  // Between taps a hand is only unfinished, which is no cause for alarm.
  document.documentElement.classList.toggle("tapping", tapping);
  if (tapping) return;
  // Once something is typed the example is the visitor's own, and a typed hand is not there to be tapped over.
  if (inputs.includes(event.target) && event.target.value !== event.target.defaultValue) {
    example = [];
    if (event.target === board || hands.includes(event.target)) chosen = null;
  }
  show();
});
form.elements.game?.addEventListener("change", () => act(changeExample));
form.addEventListener("change", show);
form.addEventListener("cards-read", show);

// An empty parameter would mean the example, but someone who has just cleared their hand wants to pick anew.
form.addEventListener("htmx:configRequest", (event) => {
  if ("needsAHand" in picker.dataset && hands.every(isBlank)) event.detail.parameters.hand = NO_CARDS;
});

if ("prominent" in picker.dataset && wideScreen.matches) picker.open = true;
holdStill(deck);
show();
