// Keeps the rows of a condition and its text in step. The text is what is sent.

const form = document.getElementById("question");
const answer = document.getElementById("answer");

// The server does the same, in rows.py, for browsers without JavaScript.
function textOf(rows) {
  const ways = [];
  for (const row of rows.querySelectorAll(".row")) {
    const [join, sign, number, group] = [...row.children].map((field) => field.value);
    if (!group) continue;
    if (join === "else" || !ways.length) ways.push([]);
    if (join !== "or" || !ways.at(-1).length) ways.at(-1).push([]);
    ways.at(-1).at(-1).push(`${group} ${sign} ${number.trim() || 1}`);
  }
  const requirement = (choices, _place, way) =>
    way.length > 1 && choices.length > 1 ? `(${choices.join(" or ")})` : choices.join(" or ");
  return ways.map((way) => way.map(requirement).join(" and ")).join(" or ");
}

function keepOneEmptyRow(rows) {
  const last = rows.lastElementChild;
  for (const row of rows.querySelectorAll(".row")) {
    if (row !== last && !row.querySelector(".group").value) {
      row.remove();
      last.querySelector(".group").focus();
    }
  }
  if (!last.querySelector(".group").value) return;
  const empty = last.cloneNode(true);
  const removal = last.querySelector(".group option");
  removal.textContent = removal.dataset.added;
  rows.append(empty);
  empty.querySelector(".group").value = "";
}

function stopSending(rows) {
  for (const field of rows.querySelectorAll("[name]")) field.removeAttribute("name");
}

for (const condition of form.querySelectorAll(".condition")) {
  const rows = condition.querySelector(".rows");
  const text = form.elements[condition.dataset.condition];
  stopSending(rows);
  rows.addEventListener("input", (event) => {
    const { target } = event;
    keepOneEmptyRow(rows);
    text.value = textOf(rows);
    if (!target.isConnected) text.dispatchEvent(new Event("input", { bubbles: true }));
  });
  answer.addEventListener("htmx:afterSwap", () => {
    if (rows.contains(document.activeElement)) return;
    const fresh = answer.querySelector(`template[data-rows="${text.name}"]`).content.cloneNode(true);
    stopSending(fresh);
    rows.replaceChildren(fresh);
    if (rows.querySelector("[data-text-only]")) condition.querySelector("details").open = true;
  });
}
