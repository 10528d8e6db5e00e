// The quiz's place and scores are in its address, which is noted for a lesson that is cut short.

import { pageData } from "../../../ui/browser/dom.js";
import { remember } from "../../../ui/browser/preferences.js";
import { backend } from "../../shared/browser/backend.js";

const note = (place = "") => remember(`quiz ${document.baseURI} ${pageData().deck}`, place);
if (!document.querySelector(".answers")) note();
for (const link of [...document.links].filter(({ search }) => search.startsWith("?deck=")))
  link.onclick = () => {
    note(link.search);
    // Each step takes the last one's place in the history, or else Back would take marks away.
    backend.history.replaceState(null, "", link.href);
  };
