// Opens a file into the deck list, keeps the list from being lost, and lets a new one replace an example's question.

import "./grouping.js";

const form = document.getElementById("question");
const list = form.elements.cards;
const LARGEST_FILE = 200_000;
const ABOUT_THE_DECK = ["deck", "when", "given", "order", "measure", "keep", "change"];

let onlyAnExample = Boolean(form.querySelector(".examples [aria-current]"));
let listIsAnExample = onlyAnExample;
let sizeFromAnExample = onlyAnExample;
let before = list.value;

function replaceList(text) {
  list.value = text;
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

// The last list of the visitor's own stays in this tab, so that trying another tool or an example does not lose it.
const KEY = "deck-list";
const GROUPS_KEY = "deck-groups";
const restore = document.getElementById("restore-list");

function remember() {
  try {
    if (!listIsAnExample && list.value.trim()) {
      sessionStorage.setItem(KEY, list.value);
      sessionStorage.setItem(GROUPS_KEY, form.elements.groups.value);
    }
    restore.hidden = [null, list.value].includes(sessionStorage.getItem(KEY));
  } catch {
    // Storage is turned off, and the list is still in the address.
  }
}

restore.addEventListener("click", () => {
  form.elements.groups.value = sessionStorage.getItem(GROUPS_KEY) ?? "";
  replaceList(sessionStorage.getItem(KEY));
  list.focus();
});
remember();

const picker = document.getElementById("list-file");
const problem = document.getElementById("file-problem");

function faultOf(file, text) {
  if (file.type.startsWith("image/") || text.includes("\0")) return "binary";
  if (file.size > LARGEST_FILE) return "large";
  return text.trim() ? null : "empty";
}

picker.addEventListener("input", async (event) => {
  event.stopPropagation();
  const [file] = picker.files;
  if (!file) return;
  const text = await file.slice(0, LARGEST_FILE).text();
  const fault = faultOf(file, text);
  picker.value = "";
  if (fault) problem.textContent = problem.dataset[fault];
  else replaceList(text);
});

// A list pasted into an untouched example takes its place, wherever the cursor is. A single line is added to it.
list.addEventListener("paste", (event) => {
  if (listIsAnExample && event.clipboardData.getData("text").trim().includes("\n")) list.select();
});

// An example names groups that a new list lacks. A question of the visitor's own is never dropped.
function listChanged() {
  // Typing changes one line at a time. Where most lines are new at once, so is the deck.
  const known = new Set(before.split("\n"));
  const lines = list.value.split("\n");
  const newLines = lines.filter((line) => !known.has(line)).length;
  const isNew = 2 * newLines > lines.length && (newLines > 1 || Math.abs(list.value.length - before.length) > 1);
  if (onlyAnExample && (!before || isNew)) {
    for (const name of ABOUT_THE_DECK) if (form.elements[name]) form.elements[name].value = "";
    form.dispatchEvent(new Event("example-dropped"));
  }
  if (isNew && sizeFromAnExample) form.elements.deck.value = "";
  before = list.value;
  listIsAnExample = false;
  problem.textContent = "";
}

form.addEventListener(
  "input",
  ({ target }) => {
    if (target === list) {
      listChanged();
    } else if (ABOUT_THE_DECK.includes(target.name) || target.closest(".rows")) {
      sizeFromAnExample &&= target.name !== "deck";
      onlyAnExample = false;
    }
    remember();
  },
  true,
);
