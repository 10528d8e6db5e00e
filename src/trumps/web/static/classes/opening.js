import { toast } from "/static/ui/dialogs.js";
import { byId } from "/static/ui/dom.js";
import { oneAtATime } from "/static/ui/presses.js";
import { api, leaveFor } from "../lib/api.js";

const form = /** @type {HTMLFormElement} */ (byId("open-class"));

const open = oneAtATime(async () => {
  const { code } = await api("classes", { name: new FormData(form).get("title") });
  await leaveFor(`/classes/${code}`);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  open().catch(toast);
});
