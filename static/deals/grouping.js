// Tapping cards into groups. The visitor's choices go in the hidden field `groups`, apart from the list's text,
// so they belong to the cards and outlive a new export: {"ramp": {"Sol Ring": true, "Forest": false}}.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const editor = document.getElementById("grouping");
const members = document.getElementById("members");
const nameBox = document.getElementById("group");
const done = document.getElementById("add-to-group");

const boxes = () => [...members.querySelectorAll("input")];
const same = (one, other) => one.toLowerCase() === other.toLowerCase();
const groupName = () => nameBox.value.replace(/[#"{]/g, " ").trim().replace(/\s+/g, " ");

// Cards tapped before the group has a name wait here for it.
const waiting = new Set();

function readGroups() {
  const groups = Object.entries(JSON.parse(form.elements.groups.value || "{}"));
  return new Map(groups.map(([name, cards]) => [name, new Map(Object.entries(cards))]));
}

function choicesFor(groups, name) {
  const known = [...groups.keys()].find((other) => same(other, name)) ?? name;
  if (!groups.has(known)) groups.set(known, new Map());
  return groups.get(known);
}

function showMembers() {
  const name = groupName();
  const choices = choicesFor(readGroups(), name);
  for (const box of boxes()) {
    const inTheList = JSON.parse(box.dataset.tags).some((tag) => same(tag, name));
    box.checked = waiting.has(box.value) || (choices.get(box.value) ?? inTheList);
  }
}

function choose(cards, belongs) {
  const groups = readGroups();
  const choices = choicesFor(groups, groupName());
  for (const card of cards) choices.set(card, belongs);
  const plain = [...groups].map(([name, chosen]) => [name, Object.fromEntries(chosen)]);
  form.elements.groups.value = JSON.stringify(Object.fromEntries(plain));
  form.elements.groups.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: { group: groupName() } }));
}

function placeWaitingCards() {
  if (waiting.size) choose([...waiting], true);
  waiting.clear();
}

editor.addEventListener("input", (event) => {
  event.stopPropagation();
  const box = event.target;
  if (box === nameBox) {
    showMembers();
  } else if (groupName()) {
    placeWaitingCards();
    choose([box.value], box.checked);
  } else if (box.checked) {
    waiting.add(box.value);
  } else {
    waiting.delete(box.value);
  }
});

function finish(event) {
  if (waiting.size && !groupName()) return; // the browser asks for the name
  event.preventDefault();
  placeWaitingCards();
  nameBox.value = "";
  showMembers();
  editor.open = false;
  editor.querySelector("summary").focus();
}

done.textContent = done.dataset.done;
done.addEventListener("click", finish);
nameBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (groupName()) placeWaitingCards();
  boxes()[0]?.focus();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-group]");
  if (!link) return;
  event.preventDefault();
  nameBox.value = link.dataset.group;
  editor.open = true;
  showMembers();
  // Not the name's box, which would bring up a phone's keyboard.
  editor.querySelector("summary").focus({ preventScroll: true });
  editor.scrollIntoView({ block: "nearest" });
});

// An answer may add a group or drop a note above the cards, which have to stay under the finger.
let topBeforeSwap = 0;
answer.addEventListener("htmx:beforeSwap", () => (topBeforeSwap = editor.getBoundingClientRect().top));
answer.addEventListener("htmx:afterSwap", () => {
  if (!editor.open || !editor.contains(document.activeElement)) return;
  scrollBy({ top: editor.getBoundingClientRect().top - topBeforeSwap, behavior: "instant" });
});

// The cards are replaced only when the list has changed, so that no tap falls on a card that is being swapped.
answer.addEventListener("htmx:afterSwap", () => {
  const fresh = answer.querySelector("#new-members");
  if (!fresh || fresh.innerHTML.trim() === members.innerHTML.trim()) return;
  members.replaceChildren(fresh.content.cloneNode(true));
  showMembers();
});
