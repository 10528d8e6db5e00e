// The Web Worker in which Python answers the pages. connection.js is the other end.

import { loadPack, startPython } from "./python.js";
import { openStore } from "./store.js";

const GIVE_UP = 4400;
const TRY_LATER = 4503;
const START = `
import gc, os
os.environ["TRUMPS_HOME"] = "/nowhere"
gc.set_threshold(50_000)
from trumps.offline.worker import Worker
Worker`;

/** @param {object} news */
const tell = (news) => postMessage(news);
const app = start();
app.catch(fail);

/** @param {any} error */
function fail(error) {
  console.error(error);
  tell({ trouble: error.trouble ?? (error.type === "NewerStoreError" ? "newer" : "broken") });
}

async function start() {
  const pyodide = await startPython((progress) => tell({ progress })).catch((error) => {
    throw Object.assign(error, { trouble: "DecompressionStream" in self ? "unfetched" : "old" });
  });
  // Only now, since a tab that is giving way may still have been writing.
  const store = await openStore(self.name, (trouble) => tell({ trouble }));
  let packs = 0;
  const worker = pyodide.runPython(START)({
    ...store,
    async fetchPack(/** @type {string} */ name) {
      tell({ packs: ++packs });
      const [{ status }] = await Promise.allSettled([loadPack(pyodide, name)]);
      tell({ packs: --packs });
      return status === "fulfilled";
    },
    addressOf: (/** @type {BlobPart} */ data, /** @type {string} */ type) =>
      URL.createObjectURL(new Blob([data], { type })),
  });
  Object.assign(self, { pyodide });
  tell({ ready: true, isKept: store.isKept });
  return worker;
}

/**
 * A socket as Python takes it. Its messages wait for their turn, and null is the last.
 * @param {MessagePort} port
 */
function socketOn(port) {
  const stream = new ReadableStream({
    start(queue) {
      port.onmessage = ({ data }) => (data === null ? queue.close() : queue.enqueue(data));
    },
  }).getReader();
  return {
    next: async () => (await stream.read()).value,
    write: (/** @type {string} */ data) => port.postMessage({ data }),
    refuse: (/** @type {string} */ reason, /** @type {boolean} */ mayPass) =>
      port.postMessage({ code: mayPass ? TRY_LATER : GIVE_UP, reason }),
  };
}

addEventListener("message", async ({ data: asked, ports: [port] }) => {
  const worker = await app.catch(() => null);
  try {
    if (!worker) return;
    if (asked.method) port.postMessage(await worker.answer(asked));
    else await worker.attend(asked, socketOn(port));
  } catch (error) {
    fail(error);
  }
});
