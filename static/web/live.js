// Keeps the form, the answer and the address bar telling the same story while htmx swaps answers in.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const trouble = document.getElementById("trouble");
const page = document.documentElement;

const typed = () => new URLSearchParams(new FormData(form)).toString();
const address = () => answer.querySelector("[data-address]").dataset.address;
const askedBy = new WeakMap();
let answered = typed();
let unfolded = [];
const release = () => answer.querySelector("[data-release]").dataset.release;
const loadedRelease = release();

function showWhetherStale() {
  const stale = typed() !== answered;
  page.classList.toggle("stale", stale);
  answer.setAttribute("aria-busy", stale);
}

function showTrouble() {
  page.classList.add("unanswered");
  trouble.replaceChildren(document.getElementById("trouble-message").content.cloneNode(true));
}

function showPickedCells() {
  for (const cell of answer.querySelectorAll(".scroller td.picked")) {
    const scroller = cell.closest(".scroller");
    scroller.scrollLeft += cell.getBoundingClientRect().right - scroller.getBoundingClientRect().right + 12;
  }
}

// The short answer at the top of a shared page keeps its height, so that the form stays still under a finger.
function showOpening() {
  const opening = document.getElementById("opening");
  if (!opening) return;
  if (opening.offsetHeight) opening.style.height = `${opening.offsetHeight}px`;
  opening.replaceChildren(document.getElementById("new-opening").content);
  opening.tabIndex = opening.scrollHeight > opening.clientHeight ? 0 : -1;
}

// A busy site says when to ask again.
let retry;
function retryIfBusy() {
  clearTimeout(retry);
  const seconds = answer.querySelector("[data-retry-seconds]")?.dataset.retrySeconds;
  // At random, so that a class does not come back all at once.
  if (seconds) retry = setTimeout(() => form.requestSubmit(), 1000 * seconds * (1 + Math.random()));
}

function showAnswered(question) {
  // An answer from a newer release may need its styles and scripts. The address holds the question, unless it is too long.
  if (release() !== loadedRelease && question === typed() && address().includes("?")) location.replace(address());
  answered = question;
  page.classList.remove("unanswered");
  trouble.replaceChildren();
  for (const message of form.querySelectorAll(".error")) {
    const field = document.getElementById(message.id.replace(/-error$/, ""));
    if (message.textContent) field?.setAttribute("aria-invalid", "true");
    else field?.removeAttribute("aria-invalid");
  }
  for (const folded of form.querySelectorAll("details:has(.error:not(:empty))")) folded.open = true;
  for (const example of form.querySelectorAll(".examples a")) {
    if (example.getAttribute("href") === address()) example.setAttribute("aria-current", "true");
    else example.removeAttribute("aria-current");
  }
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  showOpening();
  retryIfBusy();
  showPickedCells();
  showWhetherStale();
  if (typed() === answered) answer.dispatchEvent(new Event("answered"));
}

function catchUp() {
  if (typed() !== answered || page.classList.contains("unanswered")) form.requestSubmit();
}

// Some fields make another pointless, as a new problem does the answer to the last one.
form.addEventListener("input", (event) => {
  const cleared = form.elements[event.target.closest("[data-clears]")?.dataset.clears];
  if (cleared) cleared.value = "";
  showWhetherStale();
});
answer.addEventListener("htmx:beforeSwap", () => {
  unfolded = [...answer.querySelectorAll("details[id][open]")].map((details) => details.id);
});
form.addEventListener("htmx:beforeRequest", (event) => askedBy.set(event.detail.xhr, typed()));
answer.addEventListener("htmx:afterSwap", (event) => showAnswered(askedBy.get(event.detail.xhr)));
for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  form.addEventListener(failure, showTrouble);
}
// A tool's script may redraw its controls without changing the question.
form.addEventListener("redrawn", () => (answered = typed()));
addEventListener("online", catchUp);
// The visitor may have left the page between a keystroke and its answer.
addEventListener("pageshow", catchUp);

// These links change one field of the question, so they need no new page and the scroll position stays.
answer.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-sets]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  form.elements[link.dataset.sets].value = link.dataset.value;
  form.requestSubmit();
});

// The language link is one answer behind while a new one is on its way.
document.getElementById("languages").addEventListener("click", (event) => {
  if (event.target.href && typed() !== answered) event.target.search = typed();
});

// Back over a link within the page can reach the address of an earlier question.
addEventListener("popstate", () => {
  if (location.pathname + location.search !== address()) location.reload();
});

retryIfBusy();
showPickedCells();
history.replaceState(history.state, "", address() + location.hash);
