// Fits the seats to the rest of the question. The example's hands give way, and the visitor's own never do.

import { write } from "../poker/buttons.js";

const form = document.getElementById("question");
const seats = [...form.querySelectorAll('[name="hand"]')];
const opensOnExample = "example" in form.querySelector(".picker").dataset;
// The seats that still hold the example. Any change but ours ends that.
const examples = new Set(opensOnExample ? seats.filter((seat) => seat.value) : []);

// The deck's script knows an example by its default value.
function setExample(seat, hand) {
  if (!examples.has(seat)) return;
  seat.defaultValue = hand;
  write(seat, hand);
  if (hand) examples.add(seat);
}

const dropExampleOpponent = () => setExample(seats[1], "");

function changeGame() {
  const { holeCards, hands } = form.querySelector(`[data-game="${form.elements.game.value}"]`).dataset;
  for (const seat of seats) seat.dataset.cards = holeCards;
  if (examples.has(seats[0])) hands.split(",").forEach((hand, place) => setExample(seats[place], hand));
  else dropExampleOpponent();
}

for (const seat of seats) seat.addEventListener("input", () => examples.delete(seat));
form.elements.game.addEventListener("input", changeGame);
for (const name of ["opponents", "goal", "by"]) form.elements[name].addEventListener("input", dropExampleOpponent);
