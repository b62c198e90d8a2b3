// Usage: node pages.js FOLDER
// Opens the exported pages of a folder in Chromium with no network, and uses dfs.html as a student would.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = process.argv[2];
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
const context = await browser.newContext({ offline: true, viewport: { width: 360, height: 740 } });
const tab = await context.newPage();
/** @type {string[]} */
const problems = [];
tab.on("console", (message) => message.type() === "error" && problems.push(message.text()));
tab.on("pageerror", (error) => problems.push(error.message));
tab.on("dialog", (dialog) => problems.push(`A dialog opened: ${dialog.message()}`) && dialog.dismiss());
tab.on("request", (request) => request.isNavigationRequest() || problems.push(`It loads ${request.url()}`));

/** @param {string} name */
const open = (name) => tab.goto(pathToFileURL(join(folder, name)).href);

try {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".html"))) {
    await open(name);
    for (const slider of await tab.locator("nav:visible input").all()) {
      await slider.press("End");
    }
    assert.ok((await tab.locator("html").evaluate((html) => html.scrollWidth)) <= 360, `${name} is wider than a phone`);
  }

  await open("dfs.html");
  const first = tab.locator(".page").first();
  await first.locator("button.next").click();
  assert.match(await first.locator(".sentence").innerText(), /A → B is a tree edge/);
  assert.match(await first.locator(".lit").innerText(), /dfs\(v\)/);
  await first.locator("nav button").first().click();
  assert.match(await first.locator(".sentence").innerText(), /starts at A/);

  const quiz = tab.locator(".page", { has: tab.locator(".summary") });
  assert.ok(await quiz.locator("button.next").isDisabled(), "A question can be skipped");
  for (const [index, answer] of ["D", "C", "G", "It backs up", "It backs up"].entries()) {
    assert.match(await quiz.locator(".choices p").innerText(), new RegExp(`^Question ${index + 1} of 5`));
    await quiz.getByRole("button", { name: answer, exact: true }).click();
    assert.match(await quiz.locator(".sentence").innerText(), answer === "D" ? /B/ : /^Right!/);
  }
  await quiz.locator(".summary input").fill("<b>A student</b>");
  assert.match(await quiz.locator("textarea").inputValue(), /<b>A student<\/b>\n4 of 5 right\n1\. .*\n.*forge/);

  const pdf = (await tab.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, await tab.locator(".page").count(), "A page is not one sheet");
  assert.deepEqual(problems, []);
  console.log("The exported pages work in Chromium.");
} finally {
  await browser.close();
}
