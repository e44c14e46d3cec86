// What the deck and the range grid share.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Makes a grid of buttons one stop for Tab, with the arrow keys to move inside it.
// Call the result when some are disabled.
export function moveByArrows(grid) {
  const all = [...grid.querySelectorAll("button")];
  const usable = () => all.filter((button) => !button.disabled && !button.hidden);
  let stop;

  function markStop() {
    if (!usable().includes(stop)) [stop] = usable();
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  }

  grid.addEventListener("focusin", (event) => {
    stop = event.target;
    markStop();
  });
  grid.addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const [across, down] = STEPS[event.key];
    const { offsetLeft } = event.target;
    const line = usable().filter((button) => across || button.offsetLeft === offsetLeft);
    line[line.indexOf(event.target) + across + down]?.focus();
  });
  return markStop;
}

// Messages and seats come and go above a grid. After a tap, the page scrolls so that the grid stays under the finger.
export function holdStill(grid) {
  const form = grid.closest("form");
  const top = () => grid.getBoundingClientRect().top;
  let wanted = null;

  const noteTap = (event) => (wanted = event.target.closest("button") && top());
  grid.closest("details").addEventListener("click", noteTap, { capture: true });
  for (const sign of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(sign, () => (wanted = null), { capture: true, passive: true });
  }
  new ResizeObserver(() => wanted !== null && scrollBy(0, top() - wanted)).observe(form);
}

export function write(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
