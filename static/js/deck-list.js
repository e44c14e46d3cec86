// Opens a file into the deck list, and lets a new list replace an example's question.

const form = document.getElementById("question");
const list = form.elements.cards;
const picker = document.getElementById("list-file");
const LONGEST_READ = 200_000;
const ABOUT_THE_DECK = ["deck", "when", "given", "order"];

let onlyAnExample = Boolean(form.querySelector(".examples [aria-current]"));
let wasEmpty = !list.value;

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
    } else if (ABOUT_THE_DECK.includes(event.target.name) || event.target.closest(".rows, .adder")) {
      onlyAnExample = false;
    }
  },
  true,
);
