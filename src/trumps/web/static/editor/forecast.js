// What a spreadsheet would change in the deck, said before it does.
/** @import { Change, Forecast } from "./types.js" */
import { h } from "/static/ui/dom.js";

/** @type {Record<string, string>} */
const FROM_THE_FILE = {
  removed_card: "Cards to remove",
  removed_category: "Categories to remove",
  new_card: "Cards to add",
  new_category: "Categories to add",
  changed: "Changes from the file",
  reordered: "Put in the file's order",
};
/** @type {Record<string, string>} */
const BY_HAND = {
  disputed: "Your changes that stay, though the file has changed too",
  kept: "Your changes that stay",
  kept_card: "Cards that stay, though not in the file",
  kept_category: "Categories that stay, though not in the file",
  still_deleted: "Deleted by you, and not brought back",
};
/** @type {Record<string, string>} */
const FIELDS = {
  name: "Name",
  description: "Description",
  family: "Family",
  code: "Code",
  role: "Special card",
  picture: "Picture",
  better: "Who wins",
  extra: "Extra figure",
  words: "Numbers for words",
  unit: "Unit",
  theme: "Theme",
  credits: "Credits",
  prompts: "Challenge prompts",
  cards: "Cards",
  categories: "Categories",
};
const OPEN_AT_FIRST = ["removed_card", "removed_category", "disputed"];
const MOST_LETTERS = 80;

/** @param {NonNullable<Forecast["changes"]>} changes */
export function describeChanges(changes) {
  /** @param {Record<string, string>} titles */
  const groups = (titles) =>
    Object.entries(titles).flatMap(([kind, title]) => {
      if (!changes[kind]) return [];
      const { count, examples } = changes[kind];
      const more = count - examples.length;
      return h(
        "details",
        { open: OPEN_AT_FIRST.includes(kind) },
        h("summary", {}, `${title}: ${count.toLocaleString("en")}`),
        examples[0][4] === null && examples[0][5] === null ? names(examples) : table(examples),
        more > 0 && h("small", {}, `And ${more.toLocaleString("en")} more.`),
      );
    });
  const taken = groups(FROM_THE_FILE);
  return [
    ...(taken.length ? taken : [h("p", {}, "Nothing in the deck will change.")]),
    ...groups(BY_HAND),
  ];
}

/** @param {Change[]} changes */
function names(changes) {
  const items = changes.map(([, subject, field]) => subject || FIELDS[field] || "No name");
  return h("p", {}, items.join(", "));
}

/** @param {Change[]} changes */
function table(changes) {
  const head = ["Where", "Now", "In the file"].map((title) => h("th", { scope: "col" }, title));
  const rows = changes.map(([, subject, field, category, mine, theirs]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${subject}: ${FIELDS[field] ?? category}`),
      field === "picture"
        ? [h("td", {}, mine ? "A picture" : "–"), h("td", {}, "A new picture")]
        : [h("td", {}, shown(mine)), h("td", {}, shown(theirs))],
    ),
  );
  return h("table.before-after", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/** @param {unknown} value */
function shown(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const parts = [value ?? ""].flat().map((each) => [each].flat().join(" = "));
  const text = parts.join(", ") || "–";
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
}
