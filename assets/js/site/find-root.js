// Inlined in the 404 page when the book's address isn't set. It looks in each folder above the
// missing page for the book's style sheet. It waits for each reply, as all that follows needs it.
if (location.protocol !== "file:") {
  const landmark = document.currentScript?.dataset.landmark ?? "";
  const holdsBook = (/** @type {URL} */ folder) => {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(landmark, folder), false);
    request.send();
    // Some hosts answer 200 to anything.
    return request.status === 200 && request.getResponseHeader("Content-Type")?.includes("css");
  };
  let folder = new URL(".", location.href);
  while (folder.pathname !== "/" && !holdsBook(folder)) folder = new URL("..", folder);
  document.head.append(Object.assign(document.createElement("base"), { href: folder }));
  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll("a"))
      if (link.getAttribute("href")?.startsWith("#"))
        link.href = new URL(link.hash, location.href).href;
  });
}
