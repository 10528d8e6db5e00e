// Installing the site, keeping it for offline use, and changing to a new version between games.

const SITE = new URL("../../../", import.meta.url).href;
const RETRY_MS = 30_000;
/** Photographs would add half as much again to what is kept. */
const LARGEST_PDF_KEPT = 1_000_000;

/** Missing over plain HTTP, and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {"saving" | "ready" | "stopped" | "impossible"} */
let keeping = workers ? "saving" : "impossible";
let isChecked = false;
/** A request to the old version would put off the change to a new one by half a minute. */
let isChecking = false;
let nextTry = 0;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Document | undefined} */
let home;
/** @type {{ prompt: () => void } | undefined} */
let invitation;

function wayToInstall() {
  if (!workers || matchMedia("(display-mode: standalone)").matches) return "";
  if (invitation) return "button";
  // An iPad says that it is a Mac.
  if (/iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 0) return "ios";
  return /Android/.test(navigator.userAgent) ? "android" : "";
}

/** web/home/app-notices.html has the sentences. */
function draw() {
  const holding = [keeping, wayToInstall()];
  for (const notice of home?.querySelectorAll("[data-when]") ?? [])
    notice.toggleAttribute("hidden", !holding.includes(notice.getAttribute("data-when") ?? ""));
  const button = /** @type {HTMLElement | null | undefined} */ (home?.getElementById("install"));
  if (button) button.onclick = install;
}

function install() {
  invitation?.prompt();
  invitation = undefined;
  draw();
}

/** @param {typeof keeping} now */
function setKeeping(now) {
  keeping = now;
  draw();
}

/** Fetches what is missing of this version, and any newer one. */
async function refresh() {
  registration = await workers?.register(`${SITE}service-worker.js`).catch(() => undefined);
  if (!registration) return retry();
  registration.onupdatefound = follow;
  if (registration.active) registration.update().catch(() => {});
  follow();
}

function follow() {
  const { installing, waiting, active } = registration ?? {};
  for (const worker of [installing, waiting, active])
    worker?.addEventListener("statechange", follow);
  if (installing && !active) setKeeping("saving");
  else if (!(waiting || active)) retry();
  else if (!(isChecked || isChecking) && active?.state === "activated") {
    isChecking = true;
    active.postMessage("check");
  }
  takeOver();
}

function retry() {
  setKeeping("stopped");
  clearTimeout(nextTry);
  nextTry = setTimeout(refresh, RETRY_MS);
}

/** @param {MessageEvent<boolean>} event */
async function onChecked({ data: isWhole }) {
  if (isWhole) await keepSmallPdfs().catch(() => {});
  [isChecked, isChecking] = [isWhole, false];
  if (isWhole) setKeeping("ready");
  else retry();
  takeOver();
}

/** Only one tab plays at a time, and the others have no page. */
function takeOver() {
  const waiting = registration?.waiting;
  const isAtRest = home?.defaultView && !home.querySelector("dialog[open]");
  if (!(waiting && registration?.active && isAtRest) || isChecking) return;
  waiting.onstatechange = () => waiting.state === "activated" && location.reload();
  waiting.postMessage("take over");
}

/** @param {Event} event */
function onPage(event) {
  const page = /** @type {CustomEvent<Document>} */ (event).detail;
  home = page.querySelector(".app-notices") ? page : undefined;
  draw();
  if (home && registration) refresh();
}

/** Those of the reader's language. An answer that is left open may hold up a new version. */
async function keepSmallPdfs() {
  const { files } = await (await fetch(`${SITE}site.json`)).json();
  const folder = `print/${document.documentElement.lang}/`;
  for (const path of Object.keys(files))
    if (path.startsWith(folder) && files[path] < LARGEST_PDF_KEPT)
      await (await fetch(SITE + path)).body?.cancel();
}

addEventListener("trumps:page", onPage);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = /** @type {any} */ (event);
  draw();
});

if (workers) {
  if (workers.controller) keeping = "ready";
  workers.onmessage = onChecked;
  // Not sooner, since it would take the line from the first game.
  addEventListener(
    "trumps:python",
    () => {
      navigator.storage?.persist?.();
      refresh();
      addEventListener("online", refresh);
      document.addEventListener("visibilitychange", () => {
        isChecking = false; // A worker that was stopped meanwhile never answers.
        if (!document.hidden) refresh();
      });
    },
    { once: true },
  );
}
