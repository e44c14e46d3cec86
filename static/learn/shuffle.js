// Each shuffle gets a seed of its own. Without this script, the link asks the server for one.

function pickSeed(event) {
  const link = event.target.closest("#shuffle-again");
  if (link) link.dataset.value = crypto.getRandomValues(new Uint32Array(1))[0];
}

// In the capture phase, so that the seed is there when live.js puts it into the form.
document.getElementById("answer").addEventListener("click", pickSeed, { capture: true });
