import { phonesNotice } from "../lib/phones.js";

/** @type {HTMLElement | null} */
const notice = await phonesNotice(() => notice?.remove());
if (notice) document.querySelector("main")?.prepend(notice);
