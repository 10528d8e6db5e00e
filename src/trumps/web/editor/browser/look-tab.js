// The Look tab: the deck's layout, colours, artwork and words.
/** @import { Deck } from "../../../ui/browser/types.js" */
import { cardBack } from "../../../ui/browser/card.js";
import { deckCover } from "../../../ui/browser/deck-cover.js";
import { attempt, sheet } from "../../../ui/browser/dialogs.js";
import { h, iconButton } from "../../../ui/browser/dom.js";
import { coded, msg } from "../../../ui/browser/messages.js";
import { api } from "../../shared/browser/api.js";
import { button, editable, labelled, singlePressButton } from "../../shared/browser/fields.js";
import { chooseFiles } from "../../shared/browser/files.js";
import { cardPaging } from "./card-sheet.js";
import { liveCard, liveDeck } from "./live-card.js";
import { COLOURS, currentTheme } from "./look.js";
import { artworkControls, choice, fontControls } from "./look-files.js";
import { saveFile } from "./share-tab.js";
import { editing } from "./state.js";

const TITLES = {
  lettering: coded("look.lettering", "Names"),
  paper: coded("look.paper", "Rows"),
  ink: coded("look.ink", "Figures"),
  back: coded("look.back", "Back"),
  cloth: coded("look.cloth", "Table"),
};

export function lookTab() {
  const deck = editing.chosen ? liveDeck() : null;
  const save = () => saveFile(`${editing.path}/look`, "look.json");
  const form = h(
    "div.stack.look-form",
    h(
      "div.row",
      singlePressButton(msg("Copy another deck’s look"), copyLook, "small"),
      button(msg("Open a saved look"), openLook, "small"),
      singlePressButton(msg("Save this look"), save, "small"),
    ),
    h("h2", coded("look.layout", "Layout")),
    h("div.layouts", layoutChoices(deck)),
    h("h2", msg("Colours")),
    h("div.themes", { role: "group", "aria-label": msg("Theme") }, themeChoices()),
    h("div.colours.row", COLOURS.map(colourField)),
    h("div.labelled", h("span", msg("Frames, one for each family in turn")), frameColours()),
    h("h2", msg("Font")),
    fontControls(),
    h("h2", msg("Logo, back and icons")),
    artworkControls(),
    h("h2", coded("look.words", "Words")),
    wordFields(),
  );
  const warnings = editing.warnings.map((text) => h("p.assumed", text));
  const preview = h(
    "div.look-preview",
    h("div.live-card.as-printed", deck && liveCard(deck)),
    h("div.live-back", deck && cardBack(deck)),
    cardPaging(),
    h("div.look-warnings", { role: "status" }, warnings),
  );
  return h("div.part.beside", { "data-key": "look" }, form, preview);
}

/** @param {Deck | null} deck */
function layoutChoices(deck) {
  return Object.values(editing.page.layouts).map((layout) => {
    const { name, title } = layout;
    const sample = deck && liveCard({ ...deck, theme: { ...deck.theme, layout } }, null);
    const shown = [h("span.as-printed", { "aria-hidden": "true" }, sample), h("strong", title)];
    return choice(name, name === currentTheme().layout.name, { look: { layout: name } }, shown);
  });
}

function themeChoices() {
  const { theme: chosen = "classic", look } = editing.draft;
  const isOwn = COLOURS.some((key) => look?.[key]) || Boolean(look?.frames?.length);
  const plain = Object.fromEntries([...COLOURS, "frames"].map((key) => [key, null]));
  return Object.entries(editing.page.themes).map(([theme, { title, paper, frames }]) => {
    const swatches = frames.slice(0, 4).map((frame) => h("span", { "--frame": frame }));
    const shown = [h("span.swatches", { "--paper": paper }, swatches), h("strong", title)];
    return choice(theme, theme === chosen && !isOwn, { theme, look: plain }, shown);
  });
}

/** @param {keyof typeof TITLES} key */
function colourField(key) {
  const colour = editable(currentTheme()[key], (value) =>
    editing.edit({ look: { [key]: value } }, key),
  );
  return labelled(TITLES[key], h("input", { type: "color", ...colour }));
}

function frameColours() {
  const { frames } = currentTheme();
  const { themes, most } = editing.page;
  /** @type {(frames: string[], group?: string) => void} */
  const set = (frames, group) => editing.edit({ look: { frames } }, group);
  const fields = frames.map((frame, at) =>
    h("input", {
      type: "color",
      "aria-label": msg("Frame {number}", { number: `${at + 1}` }),
      ...editable(frame, (colour) =>
        set(
          frames.map((old, n) => (n === at ? colour : old)),
          `frame ${at}`,
        ),
      ),
    }),
  );
  const spare = themes.classic.frames;
  const fewer = () => set(frames.slice(0, -1));
  const more = () => set([...frames, spare[frames.length % spare.length]]);
  return h(
    "div.row.frame-colours",
    { role: "group", "aria-label": msg("Frames") },
    fields,
    iconButton("minus", msg("One colour fewer"), fewer, { disabled: frames.length === 1 }),
    iconButton("plus", msg("One colour more"), more, { disabled: frames.length === most.frames }),
  );
}

function wordFields() {
  const { draft, page } = editing;
  const maxlength = page.most.letters;
  /** @param {"description" | "credits"} field */
  const text = (field) => {
    const words = editable(draft[field], (value) => editing.edit({ [field]: value }, field));
    return h("textarea", { maxlength, rows: 2, ...words });
  };
  const lines = editable(draft.prompts?.join("\n"), (value) =>
    editing.edit({ prompts: value.split("\n") }, "prompts"),
  );
  return [
    labelled(msg("About the deck"), text("description")),
    labelled(
      msg("Challenge prompts"),
      h("textarea", {
        maxlength,
        rows: 5,
        placeholder: msg("Name three things that fly"),
        ...lines,
      }),
      msg("One to a line. They are the tasks in Three's a Crowd."),
    ),
    labelled(msg("Credits"), text("credits"), msg("Where the facts and pictures came from.")),
  ];
}

/** @type {(query: Record<string, string>, file: Blob) => Promise<void>} */
async function adopt(query, file) {
  const patch = await editing.ask(`look?${new URLSearchParams(query)}`, file);
  editing.editUndoably(patch, msg("The deck has a new look."));
}

async function openLook() {
  const [file] = await chooseFiles({ accept: ".json" });
  if (file) await adopt({ filename: file.name }, file);
}

async function copyLook() {
  /** @type {Deck[]} */
  const covers = await api("decks");
  const tiles = covers
    .filter(({ key }) => key !== editing.page.key)
    .map((cover) => {
      const onclick = () => {
        dialog.close();
        attempt(() => adopt({ deck: cover.key }, new Blob()));
      };
      return h("button.deck", { type: "button", onclick }, deckCover(cover));
    });
  const dialog = sheet(msg("Copy another deck’s look"), h("div.decks", tiles));
}
