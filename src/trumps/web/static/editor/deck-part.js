/** @import { Editing } from "./editing.js" */
/** @import { Part } from "./types.js" */
import { h } from "/static/ui/dom.js";
import { msg } from "/static/ui/messages.js";
import { bound, follow, labelled } from "./fields.js";
import { liveCard } from "./live-card.js";

/**
 * The deck's look and its words.
 * @param {Editing} editing
 * @returns {Part}
 */
export function deckPart(editing) {
  const card = liveCard(editing);
  const maxlength = editing.page.most.letters;
  /** @param {"description" | "credits"} field */
  const text = (field) =>
    bound(
      h("textarea", { maxlength, rows: 2 }),
      () => editing.draft[field],
      (value) => editing.edit({ [field]: value }, field),
    );
  const prompts = bound(
    h("textarea", { maxlength, rows: 5, placeholder: msg("Name three things that fly") }),
    () => editing.draft.prompts?.join("\n"),
    (value) => editing.edit({ prompts: value.split("\n") }, "prompts"),
  );
  const themes = Object.entries(editing.page.themes).map(([theme, { title, paper, frames }]) =>
    h(
      "button.choice",
      { type: "button", value: theme, onclick: () => editing.edit({ theme }) },
      h(
        "span.swatches",
        { "--paper": paper },
        frames.slice(0, 4).map((frame) => h("span", { "--frame": frame })),
      ),
      h("strong", {}, title),
    ),
  );
  const form = h(
    "div.stack",
    {},
    h("div.themes", { role: "group", "aria-label": msg("Theme") }, themes),
    labelled(msg("About the deck"), text("description")),
    labelled(
      msg("Challenge prompts"),
      prompts,
      msg("One to a line. They are the tasks in Three's a Crowd."),
    ),
    labelled(msg("Credits"), text("credits"), msg("Where the facts and pictures came from.")),
  );

  function show() {
    for (const each of themes)
      each.ariaPressed = String(each.value === (editing.draft.theme ?? "classic"));
    follow(form);
    card.show();
  }

  return { element: h("div.part.beside", {}, form, card.element), show };
}
