import { toast } from "../../../ui/browser/dialogs.js";
import { byId } from "../../../ui/browser/dom.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor } from "../../shared/browser/api.js";

const form = /** @type {HTMLFormElement} */ (byId("open-class"));

const open = oneAtATime(async () => {
  const { code } = await api("classes", { name: new FormData(form).get("title") });
  await leaveFor(`classes/${code}`);
});

form.addEventListener("submit", () => open().catch(toast));
