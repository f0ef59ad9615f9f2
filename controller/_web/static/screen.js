// What the table screen and a phone share: the latest news from the table, and the game's own files.

import { api, connect } from "./api.js";
import { wordsOf } from "./audience.js";
import { stayAwake } from "./awake.js";
import { closeAStaleCard, listenForCards } from "./card-reader.js";
import { showOffline } from "./connection-note.js";
import { h } from "./dom.js";
import { fitEverything } from "./fit.js";
import { clearToast, toast } from "./overlays.js";
import { listenForAScanner } from "./scanner.js";
import { settling } from "./taps.js";
import { h as described, pageElement, render } from "./view.js";
import { moveNeedles, showSpin } from "./wheels.js";

/**
 * Follow the table, and draw `page(screen)` at every change. `hear` gets every message first.
 * @param {(screen: LiveScreen) => Child} page
 * @param {(message: Message) => void} hear
 * @param {{lights?: boolean}} [options]
 */
export function follow(page, hear, options) {
  /** @type {Omit<LiveScreen, "view" | "table" | "game">} */
  const atFirst = {
    role: "public",
    controls: {},
    advice: {},
    picks: new Map(),
    live: connect((message) => {
      hear(message);
      takeIn(screen, message);
    }, options),
    redraw() {
      if (!screen.view || !screen.table || (screen.view.game && screen.game?.id !== screen.view.game)) return;
      const hadFocus = document.activeElement?.matches(":focus-visible") && document.activeElement;
      screen.picks.clear();
      render(pageElement, page(screen));
      closeAStaleCard(screen);
      fitEverything();
      pageElement.dataset.seq = String(screen.view.seq);
      if (hadFocus && !hadFocus.isConnected) focusTheControls();
      moveNeedles(screen);
    },
  };
  const screen = /** @type {LiveScreen} */ (atFirst);
  listenForCards(screen);
  listenForAScanner(screen);
  stayAwake();
  return screen;
}

let isDue = false;

/**
 * A change comes as a view and then a status, and a slow screen may be several behind. Only the last is drawn.
 * @param {LiveScreen} screen
 */
function redrawSoon(screen) {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    settling(screen.redraw);
  });
}

function focusTheControls() {
  const first = document.querySelector("#controls :is(button, input):enabled");
  if (first instanceof HTMLElement) first.focus();
}

/** @param {LiveScreen} screen @param {Message} message */
function takeIn(screen, message) {
  switch (message.type) {
    case "view":
      screen.view = message.view;
      showOffline("");
      return screen.view.game && screen.view.game !== screen.game?.id
        ? loadGame(screen, screen.view.game)
        : redrawSoon(screen);
    case "table":
      screen.table = message.table;
      screen.role = message.role;
      return redrawSoon(screen);
    case "offline":
      return screen.view
        ? showOffline(message.reason)
        : render(pageElement, described("p", { class: "banner trouble", role: "alert" }, message.reason));
    case "needles":
      return moveNeedles(screen, message.needles);
    case "notice":
      return message.cause === "HOST_LOOKED" || toast(wordsOf(screen, message), message.tone);
    case "spin":
      clearToast();
      return showSpin(screen, message);
  }
}

const styles = document.head.appendChild(h("link", { rel: "stylesheet" }));

/** @param {LiveScreen} screen @param {string} id */
async function loadGame(screen, id) {
  /** @type {ShownGame} */
  let game = { id, name: id, tagline: "", cards: {}, variants: [], score_name: "points", colour: "#14202e" };
  /** @type {Partial<Pick<LiveScreen, "controls" | "advice" | "standing">>} */
  let own = {};
  try {
    game = await api(`/api/games/${id}`);
    own = await import(`/games/${id}/controls.js`);
  } catch (error) {
    // A game that is no longer installed still shows its stored result. Anything else is worth another try.
    if (/** @type {Refusal} */ (error).status !== 404) return reloadOnceTheTableAnswers();
  }
  if (id !== screen.view.game) return;
  Object.assign(screen, {
    game,
    controls: own.controls ?? {},
    advice: own.advice ?? {},
    standing: own.standing,
  });
  styles.href = `/games/${id}/controls.css`;
  document.documentElement.style.setProperty("--theme", game.colour);
  screen.redraw();
}

/** A browser remembers a script that failed to load, so only a reload tries it again. */
function reloadOnceTheTableAnswers() {
  setTimeout(() => api("/api/health").then(() => location.reload(), reloadOnceTheTableAnswers), 3000);
}
