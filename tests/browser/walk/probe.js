// The random walk's script in the page. It replaces the timers, so that time passes only when the
// walk says so. It also reads what the page shows and stores, in one round trip.

(() => {
  if (!location.protocol.startsWith("http")) return;

  // Painting would be most of a step's cost. These rules change no size and no hit test.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    body, dialog, ::backdrop { opacity: 0; }
    svg > *, #guide > *, #artwork, .square::before, .square::after { display: none !important; }
    * { background: none !important; box-shadow: none !important; }`);
  document.adoptedStyleSheets = [sheet];

  const realTimeout = setTimeout.bind(window);
  /** @type {Map<number, {task: () => void, due: number, interval?: number}>} */
  const timers = new Map();
  let [now, lastTimer] = [0, 0];
  /** @type {(task: () => void, delay: number, interval?: number) => number} */
  function addTimer(task, delay, interval) {
    timers.set(++lastTimer, { task, due: now + delay, interval });
    return lastTimer;
  }
  performance.now = () => now;
  window.setTimeout = (task, delay = 0) => addTimer(task, delay);
  window.setInterval = (task, delay) => addTimer(task, delay, delay);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);

  /** @type {Set<Promise<unknown>>} Requests, steps of the session, and dialogs that are closing. */
  const pending = new Set();
  /** @type {<T>(work: Promise<T>) => Promise<T>} */
  function track(work) {
    const done = work.catch(() => {}).then(() => pending.delete(done));
    pending.add(done);
    return work;
  }

  /** @type {(target: EventTarget, type: string) => Promise<Event>} */
  const next = (target, type) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

  /** @type {Set<HTMLDialogElement>} The dialogs whose close event is yet to come. */
  const dialogs = new Set();
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    dialogs.add(this);
    showModal.call(this);
  };
  addEventListener("close", ({ target }) => dialogs.delete(target), { capture: true });

  // A tap's click comes a moment after its touch events. None comes after a drag, or on a button
  // that is disabled.
  let onClick = () => {};
  let clicked = Promise.resolve();
  let touchedAt = 0;
  addEventListener("pointerdown", ({ timeStamp }) => (touchedAt = timeStamp), { capture: true });
  /** @param {PointerEvent} event */
  function expectClick({ pointerType, timeStamp }) {
    if (pointerType !== "touch" || timeStamp - touchedAt > 100) return;
    clicked = new Promise((resolve) => realTimeout((onClick = resolve), 500));
  }
  addEventListener("pointerup", expectClick, { capture: true });
  addEventListener("click", () => onClick(), { capture: true });

  /** @type {Map<string, any>} The engine's position for each line, apart from the page's cache. */
  const positions = new Map();
  /** @param {{variant: string, fen: string | null, tokens: string[]}} game */
  const keyOf = ({ variant, fen, tokens }) => [variant, fen, ...tokens].join();

  /** The exports of the page's modules. */
  const page = {};
  /** @param {string} path */
  const load = async (path) => Object.assign(page, await import(new URL(path, location.href).href));

  const ready = next(window, "DOMContentLoaded").then(async () => {
    const { transport } = await load("transport.js");
    const { exchange } = transport;
    transport.exchange = async (route, body, ...rest) => {
      const answer = await track(exchange(route, body, ...rest));
      if (route === "snapshot") positions.set(keyOf(JSON.parse(body).game), answer);
      return answer;
    };
    const modules = ["main", "state/api", "record/tree", "record/edits", "views/rules_text"];
    for (const name of modules) await load(`${name}.js`);
    for (const shape of all("#artwork :not(svg, defs, g, [id])")) shape.remove();
    const run = page.session.run.bind(page.session);
    page.session.run = (step) => track(run(step));
  });

  /** It adds no step of its own, because that would redraw and store the game. */
  async function settle() {
    await ready;
    await clicked;
    do {
      for (const box of dialogs) if (!box.open) await next(box, "close");
      await Promise.all(pending);
      await scheduler.postTask(() => {});
    } while (pending.size > 0 || [...dialogs].some((box) => !box.open));
  }

  /** @type {(record: any, id: number) => Promise<any>} The position and the ply at a node. */
  async function snapshotAt(record, id) {
    const game = page.gameAt(record, id);
    return positions.get(keyOf(game)) ?? page.snapshot(game);
  }

  /** @param {string} selector */
  const all = (selector) => [...document.querySelectorAll(selector)];

  /** The game as the DOM has it. */
  const shownGame = () => ({
    moves: all(".ply")
      .map(({ dataset }) => Number(dataset.key))
      .sort((one, other) => one - other),
    mainLine: all(".turn .ply").map(({ dataset }) => Number(dataset.key)),
    cursor: Number(document.querySelector(".ply[aria-current]")?.dataset.key ?? 0),
    comments: all("#moves .comment")
      .map(({ textContent }) => textContent)
      .sort(),
    pieces: all("#squares svg")
      .map(({ parentElement, dataset }) => `${parentElement.dataset.square} ${dataset.piece}`)
      .sort(),
    result: document.querySelector(".result:not(.aside) b")?.textContent ?? null,
  });

  /** @param {any} record What `shownGame` should give for a stored record. */
  async function storedGame(record) {
    const { cursor } = JSON.parse(sessionStorage.getItem("riposte-place"));
    if (!page.hasNode(record, cursor)) return { cursor: "not in the stored game" };
    const { position } = await snapshotAt(record, cursor);
    const ending = record.ending ?? (await snapshotAt(record, record.last)).position.ending;
    return {
      moves: record.nodes.flatMap(({ id }) => (id ? [id] : [])).sort((one, other) => one - other),
      mainLine: page.mainLine(record).map(({ id }) => id),
      cursor,
      comments: record.nodes
        .flatMap(({ isSealed, lead, comment }) => (isSealed ? [] : [lead?.comment, comment]))
        .filter(Boolean)
        .sort(),
      pieces: Object.entries(position.board)
        .map(([square, piece]) => `${square} ${piece.color} ${page.pieceName(piece, position)}`)
        .sort(),
      result: ending && page.resultText(ending.result),
    };
  }

  /** All that a user could read of this game, but for the parts that list every choice. */
  function readableText() {
    const parts = all("main, #toast, dialog[open]").map((part) => part.cloneNode(true));
    const unrelated = "[data-token], .match-ups, #games li:not([aria-current]), #variants, #setup";
    for (const part of parts) for (const each of part.querySelectorAll(unrelated)) each.remove();
    const values = all("dialog[open] textarea").map(({ value }) => value);
    return [...parts.map(({ outerHTML }) => outerHTML), ...values].join();
  }

  /**
   * Draws the page with another choice sealed, and returns where the DOM then differs.
   * @param {any} node
   */
  async function differenceFromOtherChoice({ id, parent, token }) {
    const { session } = page;
    const { savedGame, live, shown, record, cursor } = session;
    const { actions } = (await snapshotAt(record, parent)).position;
    const others = actions.filter((other) => ![token, "decline"].includes(other.token));
    if (others.length === 0) return "";
    const changed = page.updateNode(record, id, { token: others[id % others.length].token });
    const { position, ply } = await snapshotAt(changed, id);
    /** @param {object} state */
    const draw = (state) => {
      Object.assign(session, state).onChange();
      return document.querySelector("main").outerHTML.split("<");
    };
    // The first drawing clears what only a press leaves, such as a selection.
    const actual = draw({ shown: { ...shown } });
    const other = draw({
      savedGame: { ...savedGame, record: page.updateNode(changed, id, { ply }) },
      live: id === record.last ? position : live,
      shown: id === cursor ? position : shown,
    });
    draw({ savedGame, live, shown });
    return actual.find((part, index) => part !== other[index]) ?? "";
  }

  /** @type {Set<string>} The choices that this tab has shown openly in its current game. */
  const openChoices = new Set();
  let lastGameId = "";
  /** @type {unknown[]} The costly comparison of two drawings is made only when this changes. */
  let lastView = [];

  /** A sentence for each way in which a sealed choice shows. */
  async function leaks() {
    const { record, savedGame, gameId, cursor, isHandedOver, halt } = page.session;
    if (gameId !== lastGameId) openChoices.clear();
    lastGameId = gameId;
    for (const { token, isSealed } of record.nodes) if (!isSealed) openChoices.add(token);
    const found = [];
    const view = [record, cursor, isHandedOver, halt];
    const isNewView = view.some((part, index) => part !== lastView[index]);
    lastView = view;
    for (const node of record.nodes.filter(({ isSealed }) => isSealed)) {
      const { token, ply } = node;
      if (savedGame.engines.includes(ply.actor)) {
        if (!token.endsWith("?")) found.push(`the browser has the engine's ${token}`);
        continue;
      }
      const names = new RegExp(`.{0,60}(${token}|${page.choiceName(token)})`, "i");
      const mention = !openChoices.has(token) && readableText().match(names);
      if (mention) found.push(`the DOM names ${token}: ${mention[0]}`);
      // Drawing another position would restart the engine's search.
      const difference =
        savedGame.engines.length === 0 && isNewView && (await differenceFromOtherChoice(node));
      if (difference) found.push(`the DOM depends on ${token}: <${difference}`);
    }
    return found;
  }

  /** @type {(record: any, id?: number) => string} The moves of a tree, and its main line's end. */
  const treeText = (record, id = 0) =>
    page.nodeOf(record, id).token +
    (id === record.last ? "*" : "") +
    page.childrenOf(record, id).map((child) => `(${treeText(record, child.id)})`);

  window.probe = {
    /** @param {number} milliseconds No timer fires until `fireTimers`. */
    advance: (milliseconds) => void (now += milliseconds),

    async fireTimers() {
      for (const [id, { task, due, interval }] of [...timers]) {
        if (!interval && due > now) continue;
        if (!interval) timers.delete(id);
        task();
      }
      await settle();
    },

    /** @param {string[]} selectors Scrolls to the elements, and returns their centres. */
    async locate(selectors) {
      await settle();
      const elements = selectors.map((selector) => {
        const element = document.querySelector(selector);
        if (!element) throw new Error(`there is no ${selector}`);
        return element;
      });
      const centres = () =>
        elements.map((element) => {
          const { x, y, width, height } = element.getClientRects()[0];
          const point = { x: x + width / 2, y: y + height / 2 };
          return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
        });
      let points = centres();
      for (const block of ["nearest", "center"]) {
        if (points.every(Boolean)) break;
        for (const element of elements) element.scrollIntoView({ block });
        // The browser routes a touch by the last frame, which does not have this scroll yet.
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        points = centres();
      }
      if (!points.every(Boolean)) throw new Error(`something covers ${selectors}`);
      return points;
    },

    /** @param {string} selector Settles, and says whether it matches. */
    has: (selector) => settle().then(() => document.querySelector(selector) !== null),

    /** @param {number} mark Stores it after all that this tab has to store. */
    send: (mark) => settle().then(() => localStorage.setItem("walk-mark", String(mark))),

    /** @param {number} mark Waits for the other tab's mark, and so for all that it stored before. */
    async receive(mark) {
      while (localStorage.getItem("walk-mark") !== String(mark)) await next(window, "storage");
    },

    /** The tree of the Save dialog's PGN, and the tree that it should have. */
    async savedTrees() {
      const pgn = new Blob([document.getElementById("save-pgn").value]);
      const { record } = await page.load(pgn, { variant: "" });
      return [treeText(record), treeText(page.withoutSealed(page.session.record))];
    },

    async observe() {
      await settle();
      const { session } = page;
      const { record, savedGame, gameId, live, ending, halt } = session;
      const stored = JSON.parse(localStorage.getItem(`riposte-game:${gameId}`))?.savedGame;
      const { engines, engineRating, isPaused } = savedGame;
      const shown = shownGame();
      return {
        gameId,
        shown: { ...shown, engines, engineRating, isPaused, record: page.withoutPlies(record) },
        stored: stored && {
          ...(await storedGame(stored.record)),
          ...{
            engines: stored.engines,
            engineRating: stored.engineRating,
            isPaused: stored.isPaused,
          },
          record: stored.record,
        },
        storedClock: stored?.clock,
        clock: session.clockState(now),
        faces: Object.fromEntries(all(".clock").map(({ id, textContent }) => [id, textContent])),
        running: all(".clock.running").map(({ id }) => id),
        line: page.mainLine(record).map(({ ply: { actor, phase } }) => ({ actor, phase })),
        actor: live.actor,
        isOver: ending !== null,
        isFollowing: halt === "elsewhere",
        isHandOverDue: session.isHandOverDue,
        isAtLivePosition: session.isAtLivePosition,
        ply: Number(document.body.dataset.ply),
        moveTexts: all(".ply").map(({ textContent }) => textContent),
        actions: session.actions.map(({ token, type, from, target, captured }) => {
          return { token, from: type === "move" && from, target, isCapture: captured.length > 0 };
        }),
        buttons: all("#panel button[id]:enabled, #prompt [data-key]").map(
          ({ id, dataset }) => id || dataset.key,
        ),
        dialog: document.querySelector("dialog[open]")?.id,
        leaks: await leaks(),
      };
    },
  };
})();
