// Builds the order from a menu, for those who would rather not type it.

const order = document.getElementById("order");
const adder = document.getElementById("adder");
let browsing = false;

const names = () => order.value.match(/(?:"[^"]*"|[^,])+/g)?.map((name) => name.trim()).filter(Boolean) ?? [];

function write(all) {
  order.value = all.join(", ");
  order.dispatchEvent(new Event("input", { bubbles: true }));
}

function add() {
  if (adder.value) write([...names(), adder.value]);
  adder.value = "";
}

// On a closed menu each arrow key is a choice, so there a card waits for Enter.
adder.addEventListener("keydown", (event) => {
  browsing = event.key !== "Enter" && event.key !== " " && !event.altKey;
  if (event.key === "Enter" && adder.value) {
    event.preventDefault();
    add();
  }
});
for (const done of ["keyup", "pointerdown"]) adder.addEventListener(done, () => (browsing = false));
adder.addEventListener("input", (event) => {
  event.stopPropagation();
  if (!browsing) add();
});
adder.addEventListener("blur", () => (adder.value = ""));
document.getElementById("take-back").addEventListener("click", () => write(names().slice(0, -1)));
