// Usage: node measure.js FILE.html
// Times the start of the page that `dfs-lab web` writes, and clicks on its boards, with Chromium's CPU slowed four times.
// Chromium slows only a page's own thread, so each figure is taken twice: as the page is, and with the engine on that thread too.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const SLOWDOWN = 4;
const CLICKS = 12;

function replaceWorker() {
  Object.assign(window, {
    Worker: class {
      /** @type {(event: {data: unknown}) => void} */
      onmessage = () => {};

      /** @param {string} url */
      constructor(url) {
        /** @type {{onmessage?: (event: {data: unknown}) => void, main?: (words: string[]) => void} & Record<string, unknown>} */
        const scope = {
          postMessage: (/** @type {unknown} */ data) => this.onmessage({ data }),
          dispatchEvent: (/** @type {MessageEvent} */ event) => scope.onmessage?.(event),
          eval: (/** @type {string} */ script) => new Function("self", "main", script)(scope, () => scope.main?.([])),
        };
        this.ready = fetch(url).then(async (response) => {
          /** @type {(script: string) => void} */ (scope.eval)(await response.text());
          return scope;
        });
      }

      /** @param {unknown} data */
      postMessage(data) {
        this.ready.then((scope) => scope.onmessage?.({ data }));
      }
    },
  });
}

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
for (const { problem, slowsEngine } of [false, true].flatMap((slowsEngine) => ["lock", "cycles", "cut", "queens"].map((problem) => ({ problem, slowsEngine })))) {
  const tab = await (await browser.newContext({ bypassCSP: true, viewport: { width: 1280, height: 720 } })).newPage();
  await tab.addInitScript(slowsEngine ? replaceWorker : () => {});
  await tab.addInitScript(() => new MutationObserver((_, observer) => document.getElementById("web-menu") && (performance.mark("live"), observer.disconnect())).observe(document, { childList: true, subtree: true }));
  await (await tab.context().newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await tab.goto(`${pathToFileURL(resolve(process.argv[2])).href}#${problem} --mode explore`);
  const board = await tab.locator("#board").boundingBox();
  const start = await tab.evaluate(() => performance.getEntriesByName("live")[0].startTime);
  await tab.evaluate(() => {
    addEventListener("pointerdown", (event) => performance.mark("press", { startTime: event.timeStamp }), true);
    new MutationObserver(() => performance.measure("click", "press")).observe(/** @type {Node} */ (document.getElementById("words")), { characterData: true, childList: true, subtree: true });
  });
  /** @type {number[]} */
  const times = [];
  for (let place = 0; board && times.length < CLICKS; place++) {
    await tab.waitForTimeout(place === 0 ? 2500 : 700);
    await tab.evaluate(() => performance.clearMeasures());
    const side = Math.min(board.width, board.height);
    await tab.mouse.click(board.x + board.width / 2 + side * 0.3 * Math.cos(place), board.y + board.height / 2 + side * 0.3 * Math.sin(2.3 * place));
    await tab.waitForTimeout(400);
    const taken = await tab.evaluate(() => performance.getEntriesByName("click").map((entry) => entry.duration));
    times.push(...taken.slice(0, 1));
    await tab.keyboard.press("Control+z");
  }
  times.sort((one, other) => one - other);
  console.log(`${problem}${slowsEngine ? ", engine slowed too" : ""}: live after ${start.toFixed()} ms; click to count: median ${times[CLICKS / 2].toFixed()} ms, worst ${times[CLICKS - 1].toFixed()} ms`);
  await tab.close();
}
await browser.close();
