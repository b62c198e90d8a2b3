// Usage: node pages.js FOLDER
// Opens the exported pages of a folder in Chromium with no network, on a small phone's screen, and uses all.html as a student would.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PHONE = { width: 375, height: 553 };
const MILLISECONDS_OF_A_REST = 700;
const folder = process.argv[2];
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const context = await browser.newContext({ offline: true, viewport: PHONE, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
const tab = await context.newPage();
context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
/** @type {string[]} */
const problems = [];
tab.on("console", (message) => message.type() === "error" && problems.push(message.text()));
tab.on("pageerror", (error) => problems.push(error.message));
tab.on("dialog", (dialog) => problems.push(`A dialog opened: ${dialog.message()}`) && dialog.dismiss());
tab.on("request", (request) => request.isNavigationRequest() || request.url().startsWith("blob:") || problems.push(`It loads ${request.url()}`));

/** @param {string} name */
const urlOf = (name, address = "") => `${pathToFileURL(join(folder, name)).href}#${encodeURIComponent(address)}`;

/** Waits until an element has a text. @param {string} selector @param {string | RegExp} text */
const says = (selector, text) => tab.locator(selector, { hasText: text }).waitFor();

/** @param {string} address @param {string | RegExp} words what the page then begins with */
async function open(address, words) {
  await tab.goto(urlOf("all.html", address));
  await says("#app:has(#web-menu)", words);
}

/** @param {string} selector */
async function boxOf(selector) {
  const box = await tab.locator(selector).boundingBox();
  assert.ok(box, `${selector} is not on show`);
  return box;
}

/** Taps the board, midway between two of its labels. @param {string} from */
async function tapBoard(from, to = from) {
  const [one, other] = await tab.locator("#board").evaluate(
    (board, names) => names.map((name) => [...board.querySelectorAll("text")].find((text) => text.textContent === name)?.getBoundingClientRect().toJSON()),
    [from, to],
  );
  await tab.touchscreen.tap((one.x + other.x + one.width) / 2, (one.y + other.y + one.height) / 2);
}

/** @param {number} number from 1 */
async function turnTo(number) {
  await tab.locator("#web-menu").tap();
  await tab.locator("#lesson-pages").selectOption({ index: number - 1 });
  await says("#place", `${number} / `);
}

async function everyFileFitsAPhone() {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".html"))) {
    await tab.goto(urlOf(name));
    if (name.startsWith("sheet")) {
      continue;
    }
    await tab.locator("#web-menu").waitFor();
    await (name === "all.html" || name === "names.html" ? undefined : turnTo(3));
    await tab.locator("#stage svg, #stage .code").first().waitFor();
    const foot = await boxOf("#foot");
    assert.ok(foot.y + foot.height <= PHONE.height && foot.width <= PHONE.width, `${name} is larger than a phone`);
    assert.equal(await tab.locator("#notice").innerText(), "");
  }
}

async function marksAreCountedAndTheAddressKeepsThem() {
  await open("", "389,112");
  for (const [from, to] of ["24", "25", "58", "68"]) {
    const before = await tab.locator("#count").innerText();
    const chip = tab.locator("#board text", { hasText: `${from}–${to}` });
    await tapBoard(from, to);
    await chip.or(tab.locator("#count", { hasNotText: before })).waitFor();
    await ((await chip.count()) > 0 ? tapBoard(`${from}–${to}`) : undefined);
    await tab.locator("#count", { hasNotText: before }).waitFor();
  }
  await says("#count", /^258$/);
  await tab.waitForURL(/6-8/);
  await tab.reload();
  await says("#count", /^258$/);
}

async function tryItTakesTapsAndKeys() {
  await open("lock --mode try", "389,112");
  const finish = await boxOf("#command-finish");
  for (const dot of "124") {
    await tapBoard(dot);
  }
  await says("#sentence", "4");
  await tab.keyboard.press("Backspace");
  await says("#sentence", "You took back 4");
  assert.deepEqual(await boxOf("#command-finish"), finish);
  await tab.locator("#command-finish").tap();
  await says("#sentence", "Solved!");
}

async function aRoundOutlastsAReloadAndBack() {
  await open("lesson dfs 8", "Your turn");
  await says("#order", "B, D");
  await tab.locator("#answer-1").dblclick();
  await says("#score", "Question 2 of 5");
  await tab.locator("#answer-0").click();
  await says("#score", "Question 3 of 5 · 1 right");
  await tab.reload();
  await says("#score", "Question 3 of 5 · 1 right");
  await tab.locator("#web-skip").tap();
  await says("#place", "9 / ");
  await tab.goBack();
  for (const [index, id] of ["#answer-0", "#predict-back-up", "#predict-back-up"].entries()) {
    await says("#score", `Question ${index + 3} of 5`);
    await tab.locator(`${id}[aria-disabled=false]`).press("Enter");
  }
  await says("#score", "4 of 5 right");
  assert.equal(await tab.evaluate(() => document.activeElement?.tagName), "BUTTON", "The focus is lost");
  await tab.locator("#web-name").fill("<b>Li</b>");
  await says("#handed-in", "<b>Li</b>");
  await tab.locator("#web-copy").tap();
  await says("#notice", "Copied");
  assert.match(await tab.evaluate(() => navigator.clipboard.readText()), /Name: <b>Li<\/b>\n4 of 5 right\n.*\nScene: cycles .*\n.*practice/);

  const pdf = (await tab.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 1 + (await tab.locator("#lesson-dfs .page").count()), "The summary and each page take one sheet");
}

async function aLongRoundOfAProblemIsKeptToo() {
  await open("lock --mode predict", "389,112");
  for (let question = 1; question <= 10; question++) {
    await says("#score", `Question ${question} of 10`);
    await tab.locator("#answer-8[aria-disabled=false]").tap();
  }
  await says("#handed-in", "of 10 right");
  await tab.reload();
  await says("#handed-in", "of 10 right");
}

async function keysDoWhatTheTextSays() {
  await open("lesson dfs 1", "Depth first");
  await tab.keyboard.press("PageDown");
  await says("#sentence", "A → B is a tree edge");
  await tab.keyboard.press("ArrowRight");
  await says("#sentence", /^B → /);
  await open("<img src=x onerror=alert(1)>", "Depth first");
  await says("#notice", "<img src=x");
}

async function theLinkAndAReloadHaveThePresentStep() {
  await open("cut --mode watch", "509");
  for (let step = 0; step < 150; step++) {
    await tab.keyboard.press("ArrowRight");
  }
  await says("#step", "Step 150 ");
  await tab.reload();
  await says("#step", "Step 150 ");
  await tab.locator("#command-play").tap();
  await tab.locator("#step", { hasNotText: "Step 150 " }).waitFor();
  await tab.locator("#web-menu").tap();
  await tab.locator("#web-copy-link").tap();
  await says("#notice", "Copied");
  await tab.goto("about:blank");
  await tab.goto(urlOf("all.html", "lock"));
  await tab.goto(await tab.evaluate(() => navigator.clipboard.readText()));
  await says("#step", /Step 1(5[1-9]|[6-9]\d) /);
}

async function aFingerDragsOnlyAfterItHasRested() {
  await open("maze --size 5 --mode explore", "8,512");
  const session = await context.newCDPSession(tab);
  const board = await boxOf("#board");
  /** @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type */
  const finger = (type, across = 0) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: /End|Cancel/.test(type) ? [] : [{ x: board.x + board.width / 2 + across, y: board.y + board.height / 2 }] });
  for (const end of /** @type {const} */ (["touchCancel", "touchEnd"])) {
    await finger("touchStart");
    await tab.waitForTimeout(MILLISECONDS_OF_A_REST);
    await finger("touchMove", 25);
    await finger("touchMove", 50);
    await tab.locator("#count", { hasNotText: "8,512" }).waitFor();
    await finger(end);
    await (end === "touchEnd" ? tab.locator("#command-undo").click() : undefined);
    await says("#count", "8,512");
  }
}

async function aPageShowsItsPictureAndKeepsATapBeforeItIsLive() {
  const early = await context.newPage();
  await early.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const gate = new Promise((open) => Object.assign(window, { open }));
    /** @this {Worker} @param {unknown} message */
    Worker.prototype.postMessage = function (message) {
      gate.then(() => post.call(this, message));
    };
  });
  await early.goto(urlOf("dfs.html", "page 2"));
  assert.match(await early.locator("#board").innerHTML(), /4\//);
  await early.locator("#early-next").tap();
  await early.evaluate(() => void window.open());
  await early.locator("#command-next-page", { hasText: "2 of" }).waitFor();
  await early.close();
}

async function aHugeCountSaysSoAndThePageGoesOn() {
  await open("cycles --graph grid:14x14 --mode explore", "");
  await says("#why", "too large for a browser");
  await open("maze --size 20x20 --mode explore", /estimated|too large/);
  await tab.locator("#web-contents").selectOption({ label: "Grid cuts" });
  await says("#count", /^509$/);
}

async function aboutShowsTheLicences() {
  await open("", "389,112");
  await tab.locator("#web-menu").tap();
  await tab.locator("#about summary").tap();
  assert.match(await tab.locator("#about").innerText(), /^About\s+This page was made with DFS Lab[^]*Eclipse Public License/);
  await tab.locator("#about summary").tap();
  await tab.locator("#about pre").first().waitFor({ state: "hidden" });
}

async function withoutScriptsEachPageHasItsPicture() {
  const still = await (await browser.newContext({ offline: true, viewport: PHONE, javaScriptEnabled: false })).newPage();
  await still.goto(urlOf("lock.html"));
  assert.match(await still.locator(".no-script").innerText(), /live version/);
  assert.equal(await still.locator(".page:visible:has(svg)").count(), await still.locator(".page").count());
  assert.ok((await still.locator(".page").count()) > 10);
}

try {
  await everyFileFitsAPhone();
  await marksAreCountedAndTheAddressKeepsThem();
  await tryItTakesTapsAndKeys();
  await aRoundOutlastsAReloadAndBack();
  await aLongRoundOfAProblemIsKeptToo();
  await keysDoWhatTheTextSays();
  await theLinkAndAReloadHaveThePresentStep();
  await aFingerDragsOnlyAfterItHasRested();
  await aPageShowsItsPictureAndKeepsATapBeforeItIsLive();
  await aHugeCountSaysSoAndThePageGoesOn();
  await aboutShowsTheLicences();
  await withoutScriptsEachPageHasItsPicture();
  assert.deepEqual(problems, []);
  console.log("The exported pages work in Chromium.");
} finally {
  await browser.close();
}
