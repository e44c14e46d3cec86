// The 13 × 13 grid of starting hands, and the slider for the strongest of them.
// Both write a range into a player's input, and show what the server read there.

import { holdStill, moveByArrows, write } from "../poker/buttons.js";

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const picker = form.querySelector(".range-picker");
const grid = picker.querySelector(".range-grid");
const slider = document.getElementById("top-share");
const cells = [...grid.children];
const names = cells.map((cell) => cell.textContent);
const choices = [...picker.querySelectorAll(".targets button")];
const inputs = choices.map((choice) => document.getElementById(choice.value));

// The runs of the notation: the pairs, then each high card with its suited kickers, then with its offsuit ones.
const LINES = [names.filter((name) => name.length === 2)];
for (const suits of "so") {
  for (const high of "AKQJT9876543") LINES.push(names.filter((name) => name[0] === high && name[2] === suits));
}

const SIDE = Math.sqrt(cells.length);
const STARTING_HANDS = Number(slider.dataset.startingHands);
const HANDS_IN_A_CLASS = { s: 4, o: 12, pair: 6 };
const markStop = moveByArrows(grid);
// For each input: its whole classes, its single hands, its percentage if it is one, and the text that they stand for.
const ranges = new Map();
let target = inputs[1];
let painting = null;

function spell({ classes, singles }) {
  if (classes.size === names.length) return grid.dataset.random;
  const words = [];
  for (const line of LINES) {
    line.forEach((name, place) => {
      const startsARun = classes.has(name) && !classes.has(line[place - 1]);
      if (!startsARun) return;
      const last = line.slice(place).find((_, step) => !classes.has(line[place + step + 1]));
      if (last === name) words.push(name);
      else words.push(place === 0 ? `${last}+` : `${name}-${last}`);
    });
  }
  return [...words, ...singles].join(", ");
}

function percentOf({ classes, singles, percent }) {
  const hands = [...classes].reduce((sum, name) => sum + HANDS_IN_A_CLASS[name[2] ?? "pair"], singles.length);
  return percent ?? (100 * hands) / STARTING_HANDS;
}

function show() {
  const range = ranges.get(target);
  const ranks = Number(form.elements.ranks.value);
  cells.forEach((cell, place) => {
    cell.setAttribute("aria-pressed", range.classes.has(cell.textContent));
    cell.disabled = Math.max(place % SIDE, Math.floor(place / SIDE)) >= ranks;
  });
  markStop();

  const percent = percentOf(range).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });
  slider.value = percentOf(range);
  slider.ariaValueText = slider.nextElementSibling.textContent = `${percent}%`;

  // One empty seat is offered after the last hand.
  const lastOffered = Math.max(1, inputs.findLastIndex((input) => input.value) + 1, inputs.indexOf(target));
  choices.forEach((choice, place) => {
    choice.setAttribute("aria-pressed", inputs[place] === target);
    choice.hidden = place > lastOffered;
  });
}

function takeFromAnswer() {
  const words = (text = "") => text.split(" ").filter(Boolean);
  for (const input of inputs) {
    const read = answer.querySelector(`[data-range="${input.id}"]`)?.dataset ?? {};
    ranges.set(input, {
      classes: new Set(words(read.classes)),
      singles: words(read.singles),
      percent: read.percent ? Number(read.percent) : null,
      text: "unread" in read ? null : input.value,
    });
  }
  show();
}

function change(some, wanted) {
  // The seat may have been emptied since the server last read it.
  if (!target.value) ranges.set(target, { classes: new Set(), singles: [], text: "" });
  const range = ranges.get(target);
  range.percent = null;
  for (const name of some) range.classes[wanted ? "add" : "delete"](name);
  // What the server has not read, or could not, is added to and never rewritten.
  if (target.value !== range.text && some.length === 1) {
    if (wanted) write(target, `${target.value}, ${some[0]}`);
  } else {
    range.text = spell(range);
    write(target, range.text);
  }
  show();
}

slider.addEventListener("input", () => {
  const percent = Number(slider.value);
  const strongest = cells.filter((cell) => 100 * cell.dataset.after < percent * STARTING_HANDS);
  const text = percent ? slider.dataset.wording.replace("{percent}", percent) : "";
  ranges.set(target, { classes: new Set(strongest.map((cell) => cell.textContent)), singles: [], percent, text });
  write(target, text);
  show();
});

const cellOf = (event) => event.target.closest("button:enabled");
const isOff = (cell) => cell.getAttribute("aria-pressed") !== "true";

// A mouse paints by dragging. A finger taps, so that it can still scroll the page.
grid.addEventListener("pointerdown", (event) => {
  const cell = cellOf(event);
  painting = cell && event.pointerType === "mouse" && event.button === 0 ? isOff(cell) : null;
  if (painting !== null) change([cell.textContent], painting);
});
grid.addEventListener("pointerover", (event) => {
  const cell = cellOf(event);
  if (cell && painting !== null && event.buttons === 1) change([cell.textContent], painting);
});
grid.addEventListener("click", (event) => {
  const cell = cellOf(event);
  const painted = painting !== null && event.detail > 0;
  if (cell && !painted) change([cell.textContent], isOff(cell));
  painting = null;
});

for (const button of picker.querySelectorAll("[data-add]")) {
  button.addEventListener("click", () => change(names.filter((name) => name.match(button.dataset.add)), true));
}
picker.querySelector("[data-clear]").addEventListener("click", () => {
  ranges.get(target).singles = [];
  change(names, false);
});
choices.forEach((choice, place) => {
  choice.addEventListener("click", () => {
    target = inputs[place];
    show();
  });
});

// live.js sends this only for an answer to the latest question. An earlier one would undo the taps since.
answer.addEventListener("answered", takeFromAnswer);

holdStill(grid);
takeFromAnswer();
