// The 13 × 13 grid of starting hands. It writes a range into a player's input, and shows what the server read there.

import { holdStill, moveByArrows, write } from "../poker/buttons.js";

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const picker = form.querySelector(".range-picker");
const grid = picker.querySelector(".range-grid");
const cells = [...grid.children];
const names = cells.map((cell) => cell.textContent);
const choices = [...picker.querySelectorAll(".targets button")];

// The runs of the notation: the pairs, then each high card with its suited kickers, then with its offsuit ones.
const LINES = [names.filter((name) => name.length === 2)];
for (const suits of "so") {
  for (const high of "AKQJT9876543") LINES.push(names.filter((name) => name[0] === high && name[2] === suits));
}

const SIDE = Math.sqrt(cells.length);
const markStop = moveByArrows(grid);
const ranges = new Map();
let target = choices[1].value;
let painting = null;

function spell({ classes, singles }) {
  if (classes.size === names.length) return grid.dataset.random;
  const words = [];
  for (const line of LINES) {
    line.forEach((name, place) => {
      if (!classes.has(name) || classes.has(line[place - 1])) return;
      const last = line.slice(place).find((_, step) => !classes.has(line[place + step + 1]));
      words.push(last === name ? name : place === 0 ? `${last}+` : `${name}-${last}`);
    });
  }
  return [...words, ...singles].join(", ");
}

function show() {
  const { classes } = ranges.get(target);
  const ranks = Number(form.elements.ranks.value);
  cells.forEach((cell, place) => {
    cell.setAttribute("aria-pressed", classes.has(cell.textContent));
    cell.disabled = Math.max(place % SIDE, Math.floor(place / SIDE)) >= ranks;
  });
  markStop();
  for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === target);
}

function takeFromAnswer() {
  for (const { dataset } of answer.querySelectorAll("[data-range]")) {
    const [classes, singles] = [dataset.classes, dataset.singles].map((words) => words.split(" ").filter(Boolean));
    const text = "unread" in dataset ? null : document.getElementById(dataset.range).value;
    ranges.set(dataset.range, { classes: new Set(classes), singles, text });
  }
  show();
}

function change(some, wanted) {
  const range = ranges.get(target);
  const input = document.getElementById(target);
  for (const name of some) range.classes[wanted ? "add" : "delete"](name);
  // What the server has not read, or could not, is added to and never rewritten.
  if (input.value && input.value !== range.text && some.length === 1) {
    if (wanted) write(input, `${input.value}, ${some[0]}`);
  } else {
    write(input, (range.text = spell(range)));
  }
  show();
}

const isCell = (element) => cells.includes(element) && !element.disabled;
const isOff = (cell) => cell.getAttribute("aria-pressed") !== "true";

// A mouse paints by dragging. A finger taps, so that it can still scroll the page.
grid.addEventListener("pointerdown", (event) => {
  painting = event.pointerType === "mouse" && event.button === 0 && isCell(event.target) ? isOff(event.target) : null;
  if (painting !== null) change([event.target.textContent], painting);
});
grid.addEventListener("pointerover", (event) => {
  if (painting !== null && event.buttons === 1 && isCell(event.target)) change([event.target.textContent], painting);
});
grid.addEventListener("click", (event) => {
  const painted = painting !== null && event.detail > 0;
  if (!painted && isCell(event.target)) change([event.target.textContent], isOff(event.target));
  painting = null;
});

for (const button of picker.querySelectorAll("[data-add]")) {
  button.addEventListener("click", () => change(names.filter((name) => name.match(button.dataset.add)), true));
}
picker.querySelector("[data-clear]").addEventListener("click", () => {
  ranges.get(target).singles = [];
  change(names, false);
});
for (const choice of choices) {
  choice.addEventListener("click", () => {
    target = choice.value;
    show();
  });
}

// live.js sends this only for an answer to the latest question. An earlier one would undo the taps since.
answer.addEventListener("answered", takeFromAnswer);

holdStill(grid);
takeFromAnswer();
