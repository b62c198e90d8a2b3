// Carries events to the engine, which runs in a worker, and puts the HTML that it answers with into the page.
// It knows no rule and no sentence: see dfslab.web.site.Site.
(async () => {
  const MILLISECONDS_UNTIL_BUSY = 1500;
  const MILLISECONDS_OF_A_HOLD = 600;
  const PIXELS_OF_A_TREMBLE = 6;
  const NAMED_KEYS = ["PageDown", "PageUp", "ArrowLeft", "ArrowRight", "Home", "Backspace", " "];
  const BOARD_KEYS = ["ArrowUp", "ArrowDown", "Enter", "Delete"];

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const app = byId("app");
  // A browser that cannot unpack the engine keeps the still pictures.
  document.body.classList.toggle("live", "DecompressionStream" in window);
  const engine = await unpacked(atob(byId("engine").textContent));
  const storageKey = `dfs-lab ${location.pathname}`;

  /** @type {Worker} */
  let worker;
  /** @type {string[][]} The events that wait. The worker gets one at a time. */
  let waiting = [];
  let isAnswering = false;
  let wakeTimer = 0;
  let busyTimer = 0;
  /** @type {EventTarget | null} What the pointer is down on. */
  let held = null;
  /** @type {{down: PointerEvent, place: string, timer: number} | null} A finger that may yet tap, drag, or hold in place of the other button. */
  let touch = null;

  /** Gives the address of the worker's script. @param {string} gzip a letter for each byte */
  async function unpacked(gzip) {
    const bytes = new Uint8Array(gzip.length);
    for (let at = 0; at < bytes.length; at++) {
      bytes[at] = gzip.charCodeAt(at);
    }
    const script = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    return URL.createObjectURL(new Blob([script, ";main([]);"], { type: "text/javascript" }));
  }

  /** A browser may forbid the storage or the history, and the page works without them. @template T @param {() => T} action */
  function ifAllowed(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  const address = () => ifAllowed(() => decodeURIComponent(location.hash.slice(1))) ?? location.hash.slice(1);

  /** @param {string} opening */
  function start(opening) {
    worker = new Worker(engine);
    worker.onmessage = (event) => answered(event.data);
    worker.onerror = () => {
      document.body.classList.toggle("live", !app.hidden);
      answered(app.hidden ? [] : ["@wake", "250"]);
    };
    const { language = "", code = "", lesson = "" } = app.dataset;
    const stored = ifAllowed(() => sessionStorage.getItem(storageKey)) ?? "";
    waiting = [["start", language, code, lesson, stored, String(!matchMedia("(prefers-reduced-motion)").matches)]];
    isAnswering = false;
    send("open", "", opening);
  }

  /** Of several events that only tell where things are now, the last is enough. @param {string} kind */
  function send(kind, target = "", value = "") {
    const last = waiting[waiting.length - 1];
    const follows = ["frame", "hover"].includes(kind) || (held instanceof HTMLInputElement && held.id === target);
    if (follows && last?.[0] === kind && last[1] === target) {
      waiting.pop();
    }
    waiting.push([kind, target, value]);
    sendNext();
  }

  function sendNext() {
    if (!isAnswering && waiting.length > 0) {
      isAnswering = true;
      busyTimer = window.setTimeout(() => (byId("busy").hidden = false), MILLISECONDS_UNTIL_BUSY);
      worker.postMessage(waiting.shift());
    }
  }

  /** @param {string[]} answer names and their texts in turn */
  function answered(answer) {
    /** @type {Map<string, string>} */
    const parts = new Map(answer.flatMap((name, at) => (at % 2 === 0 ? [[name, answer[at + 1]]] : [])));
    isAnswering = false;
    clearTimeout(busyTimer);
    clearTimeout(wakeTimer);
    sendNext();
    const focused = document.activeElement;
    parts.forEach((text, name) => (name.startsWith("@") ? note(name, text, parts.get("@turned")) : show(byId(name), text)));
    byId("busy").hidden = true;
    if (focused && !focused.isConnected) {
      const next = document.getElementById(focused.id) ?? app.querySelector("#web-copy, #foot .accent") ?? byId("main");
      /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    }
    if (parts.get("notice")) {
      /** @type {HTMLElement | null} */ (app.querySelector("[autofocus]"))?.focus();
    }
  }

  /** @param {string} name @param {string} text @param {string | undefined} turnedBy the event that has opened another page or scene */
  function note(name, text, turnedBy) {
    if (name === "@wake") {
      wakeTimer = window.setTimeout(() => requestAnimationFrame(() => send("frame")), Number(text));
    } else if (name === "@address" && text !== address()) {
      ifAllowed(() => history[turnedBy && turnedBy !== "open" ? "pushState" : "replaceState"](null, "", `#${encodeURIComponent(text)}`));
    } else if (name === "@turned") {
      app.hidden = false;
      byId("main").scrollTop = 0;
    } else if (name === "@stored") {
      ifAllowed(() => sessionStorage.setItem(storageKey, text));
    } else if (name === "@title") {
      document.title = text;
    } else if (name === "@language") {
      document.documentElement.lang = text;
    } else if (name === "@arrows") {
      app.dataset.arrows = text;
    } else if (name === "@lesson") {
      document.body.classList.toggle("in-lesson", text !== "");
      app.dataset.shown = text;
    }
  }

  /** The engine escapes all text, and the page's policy runs no script but this. @param {HTMLElement} part @param {string} html */
  function show(part, html) {
    const fresh = document.createElement("template");
    fresh.innerHTML = html;
    morph(part, fresh.content);
  }

  /** Changes only what differs, so that an element keeps the focus and the finger that is on it. @param {Node} old @param {Node} fresh */
  function morph(old, fresh) {
    let at = old.firstChild;
    for (const wanted of [...fresh.childNodes]) {
      const id = wanted instanceof Element ? wanted.id : "";
      let same = at;
      while (id && same && !(same instanceof Element && same.id === id)) {
        same = same.nextSibling;
      }
      if (!same || same.nodeName !== wanted.nodeName || (same instanceof Element && same.id !== id)) {
        old.insertBefore(wanted, at);
        continue;
      }
      while (at && at !== same) {
        at = removed(at);
      }
      at = same.nextSibling;
      if (same instanceof Element && wanted instanceof Element) {
        update(same, wanted);
      } else if (same.nodeValue !== wanted.nodeValue) {
        same.nodeValue = wanted.nodeValue;
      }
    }
    while (at) {
      at = removed(at);
    }
  }

  /** Returns the node after it. @param {ChildNode} node */
  function removed(node) {
    const next = node.nextSibling;
    node.remove();
    return next;
  }

  /** @param {Element} old @param {Element} fresh */
  function update(old, fresh) {
    if (old.isEqualNode(fresh) && !old.querySelector("input, select") && !old.matches("input, select")) {
      return;
    }
    const isRetyped = old.getAttribute("value") !== fresh.getAttribute("value");
    old.getAttributeNames().filter((name) => !fresh.hasAttribute(name)).forEach((name) => old.removeAttribute(name));
    [...fresh.attributes].filter(({ name, value }) => old.getAttribute(name) !== value).forEach(({ name, value }) => old.setAttribute(name, value));
    if (old instanceof SVGElement) {
      old.replaceChildren(...fresh.childNodes);
    } else {
      morph(old, fresh);
    }
    if (old instanceof HTMLInputElement) {
      old.checked = old.defaultChecked;
      const isBeingTyped = old === document.activeElement && old.type === "text" && (!isRetyped || "eager" in old.dataset);
      old.value = old === held || isBeingTyped ? old.value : old.defaultValue;
    } else if (old instanceof HTMLSelectElement) {
      old.selectedIndex = [...old.options].findIndex((option) => option.defaultSelected);
    }
  }

  /** @param {Event} event @param {string} selector */
  const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

  /** A place in a picture's own units. @param {Element} picture @param {MouseEvent} event */
  function placeOf(picture, event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(/** @type {SVGSVGElement} */ (picture).getScreenCTM()?.inverse());
    return `${point.x.toFixed(2)} ${point.y.toFixed(2)}`;
  }

  app.addEventListener("click", (event) => {
    const control = within(event, "[data-acts]:not(input, select)");
    if (control?.hasAttribute("data-shows")) {
      byId("centre").scrollIntoView({ block: "nearest" });
    }
    if (control?.hasAttribute("data-copies")) {
      const copied = control.getAttribute("data-copies") || location.href;
      // The newer interface is missing on a site without HTTPS.
      document.addEventListener("copy", (copy) => (copy.clipboardData?.setData("text/plain", copied), copy.preventDefault()), { once: true });
      document.execCommand("copy");
    }
    if (control) {
      send("act", control.id, control instanceof SVGSVGElement ? placeOf(control, event) : "");
    } else if (within(event, "#below")) {
      byId("main").scrollBy({ top: byId("centre").getBoundingClientRect().bottom - byId("main").getBoundingClientRect().top, behavior: "smooth" });
    } else if (within(event, "#busy button")) {
      worker.terminate();
      start("");
    }
  });

  for (const kind of ["input", "change"]) {
    app.addEventListener(kind, ({ target }) => {
      if ((target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && (kind === "input") === target.matches("[type=range], [data-eager]")) {
        send("act", target.id, target.value);
      }
    });
  }

  /** @param {string} kind what the finger turns out to be doing */
  function beginTouch(kind) {
    if (touch) {
      clearTimeout(touch.timer);
      send(kind, "", touch.place);
      touch = null;
    }
  }

  app.addEventListener("pointerdown", (event) => {
    const board = within(event, "#board");
    held = board ?? within(event, "[type=range]");
    if (board) {
      board.setPointerCapture(event.pointerId);
      const place = placeOf(board, event);
      if (event.pointerType === "touch") {
        touch = { down: event, place, timer: window.setTimeout(() => beginTouch("press-other"), MILLISECONDS_OF_A_HOLD) };
      } else {
        send(event.button === 2 ? "press-other" : "press", "", place);
      }
    }
  });
  app.addEventListener("pointermove", (event) => {
    const board = within(event, "#board");
    if (touch && Math.hypot(event.clientX - touch.down.clientX, event.clientY - touch.down.clientY) > PIXELS_OF_A_TREMBLE) {
      beginTouch("press");
    }
    if (board && !touch && (board === held || event.pointerType === "mouse")) {
      send(board === held ? "drag" : "hover", "", placeOf(board, event));
    }
  });
  for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(kind, (event) => {
      if (held instanceof SVGSVGElement) {
        const place = touch?.place ?? placeOf(held, event);
        beginTouch("press");
        send("release", "", place);
      }
      held = null;
    });
  }
  byId("centre").addEventListener("pointerleave", () => send("hover"));
  app.addEventListener("contextmenu", (event) => within(event, "#board") && event.preventDefault());
  app.addEventListener("focusin", (event) => within(event, "#board") && send("focus", "", within(event, ":focus-visible") ? "keyboard" : "pointer"));
  app.addEventListener("focusout", (event) => within(event, "#board") && send("focus"));

  addEventListener("keydown", (event) => {
    const { key } = event;
    const isUndo = (event.ctrlKey || event.metaKey) && key === "z";
    const isOfTheField = within(event, "input:not([type=checkbox], [type=radio]), select") && !key.startsWith("Page");
    if (app.hidden || isOfTheField || event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) {
      return;
    }
    if ((key === " " || key === "Enter") && within(event, "button, input, [role=button]")) {
      const line = within(event, "[role=button]");
      if (line) {
        event.preventDefault();
        send("act", line.id);
      }
      return;
    }
    const isTaken = NAMED_KEYS.includes(key) || (BOARD_KEYS.includes(key) && (within(event, "#board") || app.dataset.arrows));
    if (isTaken) {
      event.preventDefault();
    }
    if (isTaken || key === "Escape" || key.length === 1) {
      send("key", "", isUndo ? "Undo" : key);
    }
  });

  addEventListener("paste", (event) => within(event, "input") || send("paste", "", event.clipboardData?.getData("text/plain").trim() || address()));
  addEventListener("beforeprint", () => document.querySelectorAll("article").forEach((lesson) => (lesson.hidden = lesson.id !== app.dataset.shown)));
  addEventListener("hashchange", () => send("open", "", address()));
  start(address());
})();
