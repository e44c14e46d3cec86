// The cards in each text input. Only the server reads typed text: every answer says what it found in each field.

import { write } from "./buttons.js";

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const known = new Map();
const textsSent = new WeakMap();
const waiting = [];

export const inputs = [...form.querySelectorAll("[data-cards]")];
export const hands = inputs.filter((input) => input.name === "hand");

export const cardsIn = (input) => known.get(input)?.cards ?? [];
export const holdsRange = (input) => Boolean(known.get(input)?.isRange);
export const isBlank = (input) => !input.value.trim();

// Words that are not cards stay in the input, unless they are a range, which the cards replace.
export function setCards(input, cards, unread = known.get(input)?.unread ?? "") {
  const text = [...cards, unread].join(" ").trim();
  known.set(input, { text, cards, unread });
  write(input, text);
}

export const clear = (input) => setCards(input, [], "");

// A tap that comes straight after typing has to wait until the server has read that text.
export function onceRead(action) {
  waiting.push(action);
  runWaiting();
}

function isRead(input) {
  if (isBlank(input)) known.set(input, { text: input.value, cards: [] });
  return known.get(input)?.text === input.value;
}

function runWaiting() {
  while (waiting.length && inputs.every(isRead)) waiting.shift()();
}

function takeIn(texts) {
  inputs.forEach((input, place) => {
    if (input.value !== texts[place]) return;
    const read = answer.querySelector(`[data-read="${input.id}"]`);
    known.set(input, {
      text: input.value,
      cards: read?.value.split(" ").filter(Boolean) ?? [],
      unread: read?.dataset.unreadText ?? "",
      isRange: read?.hasAttribute("data-is-range"),
    });
  });
  runWaiting();
  form.dispatchEvent(new Event("cards-read"));
}

form.addEventListener("htmx:beforeRequest", (event) => {
  textsSent.set(event.detail.xhr, inputs.map((input) => input.value));
});
answer.addEventListener("htmx:afterSwap", (event) => takeIn(textsSent.get(event.detail.xhr)));
takeIn(inputs.map((input) => input.defaultValue));
