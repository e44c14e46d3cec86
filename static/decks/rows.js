// Keeps a condition's rows and its text in step. The server turns each into the other: it reads the rows while
// the hidden field NAME-shown equals the text, which here is only from a change to a row until its answer.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const TEXT_COUNTS = "-";

// Done here at once, so that the answer need not redraw a row that the visitor is still filling in.
function keepOneEmptyRow(rows) {
  const last = rows.lastElementChild;
  for (const row of rows.querySelectorAll(".deck-row")) {
    if (row === last || row.querySelector(".group").value) continue;
    const next = row.nextElementSibling.querySelector(".join");
    // Taking "a" out of "x and (a or b)" must leave "x and b".
    if (row.querySelector(".join").value === "and") next.value = "and";
    row.remove();
    last.querySelector(".group").focus();
  }
  if (!last.querySelector(".group").value) return;
  const empty = last.cloneNode(true);
  const removal = last.querySelector(".group option");
  removal.textContent = removal.dataset.added;
  rows.append(empty);
  empty.querySelector(".group").value = "";
}

const menus = (rows) => [...rows.querySelectorAll("select")];
const outline = (rows) => JSON.stringify(menus(rows).map((menu) => [menu.value, menu.textContent]));

function redraw(rows, fresh) {
  if (outline(rows) === outline(fresh) && menus(fresh).length) return;
  const focused = menus(rows).indexOf(document.activeElement);
  rows.replaceChildren(fresh);
  menus(rows)[focused]?.focus();
}

for (const condition of form.querySelectorAll(".deck-condition")) {
  const name = condition.dataset.condition;
  const rows = condition.querySelector(".rows");
  const [text, shown] = [form.elements[name], form.elements[`${name}-shown`]];
  shown.value = TEXT_COUNTS;

  rows.addEventListener("input", ({ target }) => {
    keepOneEmptyRow(rows);
    shown.value = text.value;
    if (!target.isConnected) rows.dispatchEvent(new Event("input", { bubbles: true }));
  });
  text.addEventListener("input", () => (shown.value = TEXT_COUNTS));
  form.addEventListener("example-dropped", () => (shown.value = TEXT_COUNTS));

  // Rows without text are the server's suggestion. It follows the list, until the visitor builds on it.
  const showsASuggestion = () => !text.value && Boolean(rows.querySelector(".group")?.value);
  let isSuggested = showsASuggestion();
  form.addEventListener("input", ({ target }) => {
    if (isSuggested && target !== text && !target.closest(".deck-list")) shown.value = text.value;
    isSuggested = false;
  });

  answer.addEventListener("answered", () => {
    const fresh = answer.querySelector(`template[data-rows="${name}"]`);
    if (!fresh) return;
    if (shown.value !== TEXT_COUNTS) text.value = fresh.dataset.text;
    shown.value = TEXT_COUNTS;
    redraw(rows, document.importNode(fresh.content, true));
    isSuggested = showsASuggestion();
    if (rows.querySelector("[data-text-only]")) condition.querySelector("details").open = true;
    form.dispatchEvent(new Event("redrawn"));
  });
}
