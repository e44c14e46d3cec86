// Builds the order from a menu, for those who would rather not type it.

const order = document.getElementById("order");
const adder = document.getElementById("adder");

const names = () => order.value.match(/(?:"[^"]*"|[^,])+/g)?.map((name) => name.trim()).filter(Boolean) ?? [];

adder.addEventListener("input", () => {
  order.value = [...names(), adder.value].join(", ");
  adder.value = "";
});
document.getElementById("take-back").addEventListener("click", () => {
  order.value = names().slice(0, -1).join(", ");
  order.dispatchEvent(new Event("input", { bubbles: true }));
});
