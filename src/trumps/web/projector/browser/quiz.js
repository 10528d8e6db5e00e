// The quiz's place and scores are in its address, which is noted for a lesson that is cut short.

import { pageData } from "../../../ui/browser/dom.js";
import { remember } from "../../../ui/browser/preferences.js";

const { deck, question, marks } = pageData();
const place = document.querySelector(".answers") ? location.search : "";
if (question > 1 || marks) remember(`quiz ${document.baseURI} ${deck}`, place);
