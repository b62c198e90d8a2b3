// Usage: node pages.js FOLDER
// Opens the exported pages of a folder in Chromium with no network, on a small phone's screen, and uses all.html as a student would.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PHONE = { width: 375, height: 553 };
const folder = process.argv[2];
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const context = await browser.newContext({ offline: true, viewport: PHONE, hasTouch: true, permissions: ["clipboard-read"] });
const tab = await context.newPage();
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
  await says("#words", words);
}

/** @param {string} selector */
async function boxOf(selector) {
  const box = await tab.locator(selector).boundingBox();
  assert.ok(box, `${selector} is not on show`);
  return box;
}

/** Taps the board, on the way from one of its labels to another. @param {string} from */
async function tapBoard(from, to = from) {
  const [one, other] = await tab.locator("#board").evaluate(
    (board, names) => names.map((name) => [...board.querySelectorAll("text")].find((text) => text.textContent === name)?.getBoundingClientRect().toJSON()),
    [from, to],
  );
  await tab.touchscreen.tap(one.x + one.width / 2 + 0.36 * (other.x - one.x), one.y + one.height / 2 + 0.36 * (other.y - one.y));
}

async function everyFileFitsAPhone() {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".html"))) {
    await tab.goto(urlOf(name));
    if (name.startsWith("sheet")) {
      continue;
    }
    const pages = name === "all.html" ? 1 : await tab.locator(".page").count();
    for (let page = 1; page <= pages; page++) {
      await (pages > 1 ? says("#place", `${page} / `) : tab.locator("#sentence").waitFor());
      await tab.locator("#centre > svg").waitFor();
      const [board, foot] = await tab.evaluate(() => ["centre", "foot"].map((id) => document.getElementById(id)?.getBoundingClientRect().toJSON()));
      assert.ok(board.bottom <= foot.top + 1, `${name}, page ${page}: the board ends ${board.bottom - foot.top} px under its controls`);
      assert.ok((await tab.locator("#main").evaluate((main) => main.scrollWidth)) <= PHONE.width, `${name}, page ${page} is wider than a phone`);
      assert.equal(await tab.locator("#notice").innerText(), "");
      await (page < pages ? tab.locator("#lesson-next").tap() : undefined);
    }
  }
}

async function marksAreCountedAndTheAddressKeepsThem() {
  await open("", "389,112");
  for (const [from, to] of ["24", "25", "58", "68"]) {
    await tapBoard(from, to);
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
  await tab.locator("#lesson-next").tap();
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
  assert.match(await tab.evaluate(() => navigator.clipboard.readText()), /Scene: cycles .*\nName: <b>Li<\/b>\n4 of 5 right\n.*\n.*practice/);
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

async function aHugeCountSaysSoAndThePageGoesOn() {
  await open("queens --size 16 --mode explore", "");
  await says("#why", "too large for a browser");
  await open("maze --size 20x20 --mode explore", /estimated|too large/);
  await tab.locator("#web-contents").selectOption({ label: "Grid cuts" });
  await says("#count", /^509$/);
}

async function aboutShowsTheLicences() {
  await open("", "389,112");
  await tab.locator("#about summary").tap();
  assert.match(await tab.locator("#about").innerText(), /^About\s+This page was made with DFS Lab[^]*Eclipse Public License/);
  await tab.locator("#about summary").tap();
  await tab.locator("#about pre").first().waitFor({ state: "hidden" });
}

async function withoutScriptsEachPageHasItsPicture() {
  const still = await (await browser.newContext({ offline: true, viewport: PHONE, javaScriptEnabled: false })).newPage();
  await still.goto(urlOf("lock.html"));
  assert.match(await still.locator(".no-script").innerText(), /live version/);
  assert.equal(await still.locator(".page:visible:has(svg)").count(), 11);
}

try {
  await everyFileFitsAPhone();
  await marksAreCountedAndTheAddressKeepsThem();
  await tryItTakesTapsAndKeys();
  await aRoundOutlastsAReloadAndBack();
  await aLongRoundOfAProblemIsKeptToo();
  await keysDoWhatTheTextSays();
  await aHugeCountSaysSoAndThePageGoesOn();
  await aboutShowsTheLicences();
  await withoutScriptsEachPageHasItsPicture();
  assert.deepEqual(problems, []);
  console.log("The exported pages work in Chromium.");
} finally {
  await browser.close();
}
