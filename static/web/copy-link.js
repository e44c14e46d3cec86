const CONFIRMATION_MS = 2000;

// Browsers give the clipboard only to pages served over HTTPS or from localhost.
function offerForCopying(button, link) {
  const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  field.setAttribute("aria-label", button.dataset.failed);
  button.replaceWith(field);
  field.focus();
  field.select();
}

function confirmCopied(button) {
  button.dataset.label ??= button.textContent;
  button.textContent = document.getElementById("status").textContent = button.dataset.done;
  setTimeout(() => (button.textContent = button.dataset.label), CONFIRMATION_MS);
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("#copy-link");
  if (!button) return;
  const link = button.parentElement.querySelector(".permalink").href;
  try {
    await navigator.clipboard.writeText(link);
    confirmCopied(button);
  } catch {
    offerForCopying(button, link);
  }
});
