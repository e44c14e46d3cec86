// Checks a lesson's problem in place. Without this script, the same form loads the page again at that problem.

for (const form of document.querySelectorAll(".your-turn form")) {
  const box = form.querySelector("input:not([type=hidden])");
  const verdict = form.querySelector("[role=status]");
  let request;

  // A verdict belongs to one answer, so it goes as soon as that changes.
  function forget() {
    request?.abort();
    verdict.replaceChildren();
    box.removeAttribute("aria-invalid");
  }

  async function check() {
    request = new AbortController();
    const address = `${location.pathname}?${new URLSearchParams({ [box.name]: box.value })}`;
    const response = await fetch(address, { signal: request.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    verdict.replaceChildren(...page.getElementById(verdict.id).children);
    if (verdict.querySelector(".error")) box.setAttribute("aria-invalid", "true");
  }

  function showTrouble(error) {
    if (error.name === "AbortError") return;
    verdict.append(Object.assign(document.createElement("p"), { className: "error", textContent: form.dataset.failed }));
  }

  box.addEventListener("input", forget);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    forget();
    check().catch(showTrouble).then(() => verdict.scrollIntoView({ block: "nearest" }));
  });
}
