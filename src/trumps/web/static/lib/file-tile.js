import { h, icon } from "./dom.js";

/**
 * A tile that takes a file when tapped, or when one is dropped anywhere on the page.
 * @param {string} title
 * @param {string} help
 * @param {(file: File) => void} onFile
 */
export function fileTile(title, help, onFile) {
  const input = h("input.unseen", { type: "file" });
  const tile = h(
    "label.deck.drop",
    {},
    input,
    h("span.cover", {}, icon("upload")),
    h("strong", {}, title),
    h("small", {}, help),
  );
  input.addEventListener("change", () => {
    if (input.files?.length) onFile(input.files[0]);
    input.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    tile.classList.add("ready");
  });
  addEventListener("dragleave", () => tile.classList.remove("ready"));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    tile.classList.remove("ready");
    onFile(event.dataTransfer.files[0]);
  });
  return tile;
}
