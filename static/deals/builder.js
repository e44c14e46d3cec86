// The server reads the controls and draws them afresh with each answer. This copies them into the form, changing only
// what differs, so that focus, an open menu and a phone's keyboard all stay.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
let lastEdited = null;
let newRows = [];

const likeness = (node) => [node.nodeName, node.name, node.type, node.classList?.[0]].join();

function copyAttributes(shown, fresh) {
  // The visitor may have opened a fold.
  const copied = (name) => name !== "open" || fresh.hasAttribute(name);
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()].filter(copied))) {
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
    else if (shown.getAttribute(name) !== fresh.getAttribute(name)) shown.setAttribute(name, fresh.getAttribute(name));
  }
}

function copyChildren(shown, fresh) {
  const unmatched = [...shown.childNodes];
  for (const child of [...fresh.childNodes]) {
    const place = unmatched.findIndex((node) => likeness(node) === likeness(child));
    if (place < 0) {
      shown.insertBefore(child, unmatched[0] ?? null);
      if (child.matches?.("[data-row], .box")) newRows.push(child);
    } else {
      for (const skipped of unmatched.splice(0, place)) skipped.remove();
      copy(unmatched.shift(), child);
    }
  }
  for (const left of unmatched) left.remove();
}

function copy(shown, fresh) {
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    if (shown.data !== fresh.data) shown.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  const isBeingTyped = shown === lastEdited && shown === document.activeElement && shown.type === "text";
  copyAttributes(shown, fresh);
  copyChildren(shown, fresh);
  if (!shown.matches("input, select") || isBeingTyped) return;
  if (shown.value !== value) shown.value = value;
  if (shown.matches("input")) shown.checked = checked;
}

answer.addEventListener("answered", () => {
  const wasAdding = document.activeElement.matches("button.add");
  for (const done of form.querySelectorAll("input[name=edit], [data-row][hidden]")) done.remove();
  newRows = [];
  for (const fresh of [...document.getElementById("redrawn").content.children]) {
    copy(document.getElementById(fresh.id), fresh);
  }
  if (wasAdding) newRows[0]?.querySelector("[data-first]")?.focus();
  form.dispatchEvent(new Event("redrawn"));
});

// A press stays in the form until it is answered, so that a later keystroke cannot overtake it.
form.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=edit]");
  if (!button) return;
  event.preventDefault();
  const press = Object.assign(document.createElement("input"), { type: "hidden", name: "edit", value: button.value });
  button.after(press);
  if (button.matches(".remove")) {
    button.closest("[data-row]").hidden = true;
    button.closest(".rows").parentElement.querySelector("button.add")?.focus();
  }
  press.dispatchEvent(new Event("input", { bubbles: true }));
});

// Rows and their text say the same thing. Whichever was touched last counts.
form.addEventListener("input", ({ target }) => {
  lastEdited = target;
  const name = target.closest("[data-writes]")?.dataset.writes;
  if (name && form.elements[`${name}-shown`]) form.elements[`${name}-shown`].value = form.elements[name].value;
  if (target.name === "cards") form.elements.things.value = "list";
});

// A message in the answer links to its parameter's field, which may be out of sight while other controls write it.
answer.addEventListener("click", (event) => {
  const name = event.target.closest(".problem a[href^='#']")?.hash.slice(1);
  const mistyped = name && form.querySelector(`[data-writes="${name}"] [aria-invalid]`);
  if (!mistyped?.checkVisibility()) return;
  event.preventDefault();
  mistyped.focus();
});
