// Shows the frames that were worked out when the page was exported. It knows no puzzle, and makes no markup of any text.
"use strict";

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
function all(parent, selector, type) {
  return [...parent.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/** @param {HTMLElement} page */
function play(page) {
  const frames = all(page, "template", HTMLTemplateElement);
  const lines = all(page, ".code li", HTMLElement);
  const [pictures, sentence, count, choices, summary] = [".pictures", ".sentence", ".count", ".choices", ".summary"].map(
    (selector) => all(page, selector, HTMLElement)[0],
  );
  const [back, next] = all(page, "nav button", HTMLButtonElement);
  const [slider] = all(page, "nav input", HTMLInputElement);
  /** The first answer to each question so far. @type {{right: boolean, says: string}[]} */
  const answers = [];
  let shown = 0;

  /** A question has to be answered before the frames after it can be seen. */
  const furthest = () => (summary ? answers.length : frames.length - 1);

  /**
   * @param {string} text
   * @param {string} tone
   */
  function say(text, tone) {
    sentence.textContent = text;
    sentence.className = `sentence ${tone}`;
  }

  /** @param {number} wanted */
  function show(wanted) {
    shown = Math.max(0, Math.min(furthest(), wanted));
    const frame = frames[shown];
    const content = document.importNode(frame.content, true);
    const answer = answers[shown - 1];
    choices.replaceChildren(...(shown === answers.length ? all(content, "p, button", HTMLElement) : []));
    pictures.replaceChildren(...all(content, "svg", SVGSVGElement));
    say(answer?.says ?? frame.dataset.sentence ?? "", answer ? (answer.right ? "right" : "wrong") : "");
    count.textContent = frame.dataset.count ?? "";
    lines.forEach((line, index) => line.classList.toggle("lit", String(index) === frame.dataset.line));
    slider.value = String(shown);
    back.disabled = shown === 0;
    next.disabled = shown === furthest();
  }

  function sumUp() {
    const [name] = all(summary, "input", HTMLInputElement);
    const [report] = all(summary, "textarea", HTMLTextAreaElement);
    const right = answers.filter((answer) => answer.right).length;
    report.value = [
      summary.dataset.title,
      name.value,
      summary.dataset.score?.replace("#", String(right)),
      ...answers.flatMap((answer, index) => (answer.right ? [] : [`${index + 1}. ${answer.says}`])),
      summary.dataset.caveat,
    ]
      .filter(Boolean)
      .join("\n");
    summary.hidden = false;
  }

  back.addEventListener("click", () => show(shown - 1));
  next.addEventListener("click", () => show(shown + 1));
  slider.addEventListener("input", () => show(Number(slider.value)));
  choices.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) {
      answers.push({ right: "right" in target.dataset, says: target.dataset.says ?? "" });
      show(shown + 1);
      sentence.scrollIntoView({ block: "nearest" });
      choices.querySelector("button")?.focus({ preventScroll: true });
      if (answers.length === frames.length - 1) {
        sumUp();
      }
    }
  });
  summary?.addEventListener("input", sumUp);
  summary?.querySelector("textarea")?.addEventListener("focus", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) {
      target.select();
    }
  });
  for (const line of lines.filter((each) => each.dataset.says)) {
    const accuse = () => {
      say(line.dataset.says ?? "", "right" in line.dataset ? "right" : "wrong");
      sentence.scrollIntoView({ block: "nearest" });
    };
    line.addEventListener("click", accuse);
    line.addEventListener("keydown", ({ key }) => key === "Enter" && accuse());
  }
  all(page, "nav", HTMLElement)[0].hidden = frames.length < 2;
  show(0);
}

all(document, ".page", HTMLElement).forEach(play);
