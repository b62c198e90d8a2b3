// A phone's screen in two engines: Chromium, and WebKit, which is Safari's. WebKit needs a display.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/**
 * @typedef {{x: number, y: number}} Place
 * @typedef {{width: number, height: number}} Size
 * @typedef {object} Phone
 * @property {(url: string) => Promise<unknown>} open
 * @property {<T, A>(script: (argument: A) => T, argument?: A) => Promise<T>} run
 * @property {(places: Place[], isCancelled?: boolean) => Promise<unknown>} touch One place is a tap, and several are a swipe.
 * @property {(file: string) => Promise<unknown>} photograph
 * @property {() => Promise<unknown>} close
 */

/** Its touches are real ones. @param {Size} viewport @returns {Promise<Phone>} */
export async function inChromium(viewport) {
  const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  const context = await browser.newContext({ offline: true, viewport, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
  const tab = await context.newPage();
  const session = await context.newCDPSession(tab);
  return {
    open: (url) => tab.goto(url),
    run: (script, argument) => tab.evaluate(`(${script})(${JSON.stringify(argument)})`),
    async touch(places, isCancelled) {
      for (const [at, place] of places.entries()) {
        await session.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints: [place] });
      }
      await session.send("Input.dispatchTouchEvent", { type: isCancelled ? "touchCancel" : "touchEnd", touchPoints: [] });
    },
    photograph: (path) => tab.screenshot({ path }),
    close: () => browser.close(),
  };
}

/** The events of a finger. WebKit's driver on Linux has no touch screen. @param {{places: Place[], isCancelled?: boolean}} touch */
function imitate({ places, isCancelled }) {
  const target = document.elementFromPoint(places[0].x, places[0].y);
  /** @param {string} kind @param {Place} place */
  const fire = (kind, { x, y }) =>
    target?.dispatchEvent(new PointerEvent(kind, { bubbles: true, clientX: x, clientY: y, pointerType: "touch", isPrimary: true }));
  places.forEach((place, at) => fire(at === 0 ? "pointerdown" : "pointermove", place));
  fire(isCancelled ? "pointercancel" : "pointerup", places[places.length - 1]);
  if (places.length === 1 && !isCancelled) {
    fire("click", places[0]);
  }
}

/** The browser's window cannot be as narrow as a phone, so the page lies in a frame. @param {Size} viewport @returns {Promise<Phone>} */
export async function inWebKit({ width, height }) {
  const port = 20_000 + (process.pid % 10_000);
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" } });
  process.on("exit", () => driver.kill());

  /** @param {string} method @param {string} path @param {object} [body] */
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`WebKit: ${value.error}: ${value.message}`);
    }
    return value;
  }

  for (let tries = 0; tries < 100 && !(await ask("GET", "/status").catch(() => false)); tries++) {
    await sleep(100);
  }
  const options = { args: ["--automation"] };
  const session = `/session/${(await ask("POST", "/session", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } })).sessionId}`;
  /** @type {Phone["run"]} */
  const run = (script, argument) => ask("POST", `${session}/execute/sync`, { script: `return (${script})(arguments[0]);`, args: [argument ?? null] });
  return {
    async open(url) {
      const frame = new URL("../frame.html", url);
      writeFileSync(frame, `<iframe src="${url}" style="position: fixed; inset: 0; border: 0" width="${width}" height="${height}"></iframe>`);
      await ask("POST", `${session}/url`, { url: frame.href });
      await ask("POST", `${session}/frame`, { id: 0 });
    },
    run,
    touch: (places, isCancelled) => run(imitate, { places, isCancelled }),
    photograph: async (file) => writeFileSync(file, await ask("GET", `${session}/screenshot`), "base64"),
    close: () => ask("DELETE", session).finally(() => driver.kill()),
  };
}
