// Passes the answer's link on: by the phone's share sheet where there is one, or else by the clipboard.

const CONFIRMATION_MS = 2000;
const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
document.documentElement.classList.toggle("share-sheet", hasShareSheet);

// Browsers give the clipboard only to pages served over HTTPS or from localhost.
function offerForCopying(button, link) {
  const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  field.setAttribute("aria-label", button.dataset.failed);
  button.replaceWith(field);
  field.focus();
  field.select();
}

function confirmCopied(button) {
  button.dataset.label ??= button.querySelector(".copies").textContent;
  button.textContent = document.getElementById("status").textContent = button.dataset.done;
  setTimeout(() => (button.textContent = button.dataset.label), CONFIRMATION_MS);
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("#copy-link");
  if (!button) return;
  const link = button.parentElement.querySelector(".permalink").href;
  if (hasShareSheet) {
    // Closing the sheet without choosing is no failure.
    const failed = (error) => error.name === "AbortError" || offerForCopying(button, link);
    return navigator.share({ title: document.title, url: link }).catch(failed);
  }
  try {
    await navigator.clipboard.writeText(link);
    confirmCopied(button);
  } catch {
    offerForCopying(button, link);
  }
});
