// Shows a static figure alone, for `#embed=`. A live one is left to its stage.
const id = new URLSearchParams(location.hash.slice(1)).get("embed");
const figure = document.getElementById(id ?? "");

if (figure && !figure.matches(".live, :has(.live)")) {
  document.documentElement.classList.add("presenting");
  // These styles are here so that no other page has to load them.
  Object.assign(figure.style, {
    visibility: "visible",
    position: "fixed",
    inset: "0",
    width: "auto",
    margin: "0",
    padding: "0.6rem",
    display: "grid",
    gridTemplateColumns: "minmax(0, 62rem)",
    placeContent: "safe center",
    overflow: "auto",
  });
}

export {};
