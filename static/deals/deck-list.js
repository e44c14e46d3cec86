// Opens a file into the deck list, keeps the list from being lost, and lets a new one replace an example's question.

const form = document.getElementById("question");
const list = form.elements.cards;
const picker = document.getElementById("list-file");
const LONGEST_READ = 200_000;
const ABOUT_THE_DECK = ["deck", "when", "given", "order"];

let onlyAnExample = Boolean(form.querySelector(".examples [aria-current]"));
let sizeFromAnExample = onlyAnExample;
let wasEmpty = !list.value;

// The last list of the visitor's own stays in this tab, so that trying another tool or an example does not lose it.
const KEY = "deck-list";
const restore = document.getElementById("restore-list");

function remember(text) {
  try {
    if (text) sessionStorage.setItem(KEY, text);
    restore.hidden = [null, list.value].includes(sessionStorage.getItem(KEY));
  } catch {
    // Storage is turned off, and the list is still in the address.
  }
}

restore.addEventListener("click", () => {
  list.closest("details").open = true;
  list.value = sessionStorage.getItem(KEY);
  list.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  list.focus();
});
remember(onlyAnExample ? "" : list.value);

// Ticks and a group's name that are not yet sent outlive a new answer.
const answer = document.getElementById("answer");
let unsent = new FormData();
answer.addEventListener("htmx:beforeSwap", () => (unsent = new FormData(answer.querySelector(".ticking") ?? undefined)));
answer.addEventListener("htmx:afterSwap", () => {
  for (const box of answer.querySelectorAll("[name=member]")) box.checked = unsent.getAll("member").includes(box.value);
  for (const name of answer.querySelectorAll("#group")) name.value = unsent.get("group") ?? "";
});

function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

picker.addEventListener("input", async (event) => {
  event.stopPropagation();
  const [file] = picker.files;
  if (!file) return;
  list.value = decode(new Uint8Array(await file.slice(0, LONGEST_READ).arrayBuffer()));
  picker.value = "";
  list.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
});

// An example names groups that a new list lacks. A question of the visitor's own is never dropped.
form.addEventListener(
  "input",
  (event) => {
    if (event.target === list) {
      if (onlyAnExample && (wasEmpty || event.inputType === "insertFromPaste")) {
        for (const name of ABOUT_THE_DECK) if (form.elements[name]) form.elements[name].value = "";
      }
      wasEmpty = !list.value;
      if (event.inputType === "insertFromPaste" && sizeFromAnExample) form.elements.deck.value = "";
      if (list.value.trim()) remember(list.value);
    } else if (ABOUT_THE_DECK.includes(event.target.name) || event.target.closest(".rows")) {
      sizeFromAnExample &&= event.target.name !== "deck";
      onlyAnExample = false;
    }
  },
  true,
);
