// The page opens on a question about aces. Once the deck is changed they may be anything, so the name goes.

const name = document.querySelector("[data-from-the-example] input");

name?.form.addEventListener("input", (event) => {
  const untouched = name.value === name.defaultValue && event.target !== name;
  if (untouched && ["deck", "targets"].includes(event.target.name)) name.value = "";
});
