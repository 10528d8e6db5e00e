import { confirmed, sheet, toast } from "../../../ui/browser/dialogs.js";
import { byId, h, pageData } from "../../../ui/browser/dom.js";
import { msg } from "../../../ui/browser/messages.js";
import { oneAtATime } from "../../../ui/browser/presses.js";
import { api, leaveFor } from "../../shared/browser/api.js";
import { chooseFiles } from "../../shared/browser/files.js";
import { otherTabs } from "../../shared/browser/other-tabs.js";

const reload = () => location.reload();

/**
 * @param {string} id
 * @param {string} type
 * @param {(target: any) => unknown} act
 */
function on(id, type, act) {
  const once = oneAtATime(async () => act(byId(id)));
  byId(id)?.addEventListener(type, (event) => {
    event.preventDefault();
    once().catch(toast);
  });
}

/** @type {(id: string, warning: string, act: () => Promise<unknown>) => void} */
const onConfirmed = (id, warning, act) =>
  on(id, "click", ({ textContent: yes }) => confirmed(yes, warning, yes, () => act().catch(toast)));

/**
 * @param {string} link
 * @param {() => unknown} [then]
 */
function showLink(link, then = reload) {
  const advice = msg(
    "Whoever holds this link keeps the space. Save it now, and do not give it to players.",
  );
  const secret = h("p.panel.secret", { tabindex: 0 }, link);
  sheet(msg("The keeper's link"), h("p", advice), secret).addEventListener("close", then);
}

document.addEventListener("focusin", () => {
  const secret = document.querySelector(".secret:focus");
  if (secret) getSelection()?.selectAllChildren(secret);
});
on("add", "submit", async (form) => {
  const invitation = pageData() ?? "";
  const { key, link } = await api("spaces", { name: form.elements.title.value, invitation });
  form.reset();
  showLink(link, invitation ? () => leaveFor(`./?key=${key}`) : reload);
});
on("invite", "change", (box) => api(`spaces/invitation?on=${box.checked}`, {}, "PUT").then(reload));
on("show", "click", () => showLink(pageData(), () => {}));
const replaced = msg("The old link stops working, and every other browser is signed out.");
onConfirmed("replace", replaced, () => api("space/link", {}).then(({ link }) => showLink(link)));
const signedOut = msg("This browser will need the link to get back in. Nothing is erased.");
onConfirmed("leave", signedOut, async () => {
  await api("key", undefined, "DELETE");
  otherTabs.postMessage("signed out");
  await leaveFor("./");
});
on("bring", "click", async (button) => {
  const [file] = await chooseFiles({ accept: ".zip" });
  if (!file) return;
  const warning = msg("Any players and games that are here now are erased.");
  confirmed(file.name, warning, button.textContent, async () => {
    const waiting = sheet(file.name, h("progress", { "aria-label": button.textContent }));
    await api(`space?${new URLSearchParams({ filename: file.name })}`, file, "PUT").then(
      () => leaveFor(`../../${new URL(pageData()).search}`),
      (error) => {
        waiting.close();
        toast(error);
      },
    );
  });
});
for (const button of document.querySelectorAll("button")) {
  const { erase, name } = button.dataset;
  if (!erase) continue;
  const warning = msg("All its decks, classes, players and games go. This cannot be undone.");
  const after = erase === "space" ? () => leaveFor("../../") : reload;
  button.onclick = () =>
    confirmed(msg("Erase {name}?", { name }), warning, msg("Erase for good"), () =>
      api(erase, undefined, "DELETE").then(after, toast),
    );
}
