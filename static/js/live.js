// Keeps the form, the answer and the address bar telling the same story while htmx swaps answers in.

const form = document.getElementById("question");
const answer = document.getElementById("answer");
const trouble = document.getElementById("trouble");
const page = document.documentElement;

const typed = () => new URLSearchParams(new FormData(form)).toString();
const address = () => answer.querySelector("[data-address]").dataset.address;
const askedBy = new WeakMap();
let answered = typed();

function showWhetherStale() {
  const stale = typed() !== answered;
  page.classList.toggle("stale", stale);
  answer.setAttribute("aria-busy", stale);
}

function showTrouble() {
  page.classList.add("unanswered");
  trouble.replaceChildren(document.getElementById("trouble-message").content.cloneNode(true));
}

function showAnswered(question) {
  answered = question;
  page.classList.remove("unanswered");
  trouble.replaceChildren();
  for (const message of form.querySelectorAll(".error")) {
    const field = document.getElementById(message.id.replace(/-error$/, ""));
    if (message.textContent) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  }
  for (const example of form.querySelectorAll(".examples a")) {
    if (example.getAttribute("href") === address()) example.setAttribute("aria-current", "true");
    else example.removeAttribute("aria-current");
  }
  showWhetherStale();
}

function catchUp() {
  if (typed() !== answered || page.classList.contains("unanswered")) form.requestSubmit();
}

form.addEventListener("input", showWhetherStale);
form.addEventListener("htmx:beforeRequest", (event) => askedBy.set(event.detail.xhr, typed()));
answer.addEventListener("htmx:afterSwap", (event) => showAnswered(askedBy.get(event.detail.xhr)));
for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  form.addEventListener(failure, showTrouble);
}
addEventListener("online", catchUp);
// The visitor may have left the page between a keystroke and its answer.
addEventListener("pageshow", catchUp);

// The language link is one answer behind while a new one is on its way.
document.getElementById("languages").addEventListener("click", (event) => {
  if (event.target.href && typed() !== answered) event.target.search = typed();
});

// Back over a link within the page can reach the address of an earlier question.
addEventListener("popstate", () => {
  if (location.pathname + location.search !== address()) location.reload();
});

history.replaceState(history.state, "", address() + location.hash);
