// The table screen.

import { answerWhatIsSettled } from "./answering.js";
import { currentToken, useToken, wordFailuresAs } from "./api.js";
import { isForVisitors, wordsOf } from "./audience.js";
import { cardCamera } from "./card-camera.js";
import { canFlick, listenForFlicks } from "./flick.js";
import { result, tableHeadline } from "./headline.js";
import { hostLinks } from "./host.js";
import { kioskCurtain, kioskPanel, nameOnShow, otherGamesButton, whyClosed } from "./kiosk.js";
import { holdTheFirstMove, lockForVisitors } from "./kiosk-lock.js";
import { lobby } from "./lobby.js";
import { earlierMoves, newsPanel } from "./news.js";
import { outOfOrder } from "./out-of-order.js";
import { closeDialog, openDialog, showDialog, toast } from "./overlays.js";
import { banners, scores } from "./parts.js";
import { openPhones, PHONES, showPhones } from "./phones.js";
import { picture } from "./picture.js";
import { showRecord, showScoreSheet } from "./record.js";
import { rig } from "./rig.js";
import { showBrief, showRules } from "./rules.js";
import { follow } from "./screen.js";
import { actingSeat, chooseSeat, chosenSeat, handBack, sharedControls } from "./shared-controls.js";
import { cardboardStrip, undoButtons } from "./slips.js";
import { sound, soundButton, soundMove } from "./sound.js";
import { inBrowser } from "./storage.js";
import { h } from "./view.js";
import { paintLights } from "./wheels.js";

const MENU = "Menu";
let inLobby = false;
const screen = follow(page, hear, { lights: true });
listenForFlicks(screen);
lockForVisitors(screen);
screen.onAnswered = handBack;

/** @param {boolean} wanted */
function goToLobby(wanted) {
  inLobby = wanted;
  closeDialog();
  screen.redraw();
}

/** @param {string | null | undefined} dialog */
const isAboutTheMatch = (dialog) => !inLobby && dialog !== MENU && dialog !== PHONES;

/** @param {Message} message */
function hear(message) {
  const audible = screen.table?.origin !== "demo";
  if (message.type === "lights" && paintLights(message)) screen.redraw();
  if (message.type === "notice" && message.tone === "refusal" && audible)
    sound("refusal", wordsOf(screen, message));
  if (message.type === "view" && screen.view?.game && audible) {
    const [move] = message.view.news ?? [];
    if (move?.after > (screen.view.answers ?? 0)) soundMove(move);
    if (message.view.over && !screen.view.over) sound("win", result(message.view));
  }
  if (message.type === "table") {
    const [token, mode] = [currentToken(), message.table.kiosk?.mode];
    if (message.table.match !== screen.table?.match && isAboutTheMatch(openDialog())) closeDialog();
    if (message.role === "host" && token) inBrowser.put("host-token", token);
    if (message.role === "seat") location.replace(`/phone#token=${token}`);
    if (message.role === "visitor") {
      wordFailuresAs("Sorry, the table could not do that. Try again, or tell the staff.");
      if (mode === "demo" || whyClosed(message.table)) closeDialog();
      if (screen.table && message.table.uid !== screen.table.uid && mode !== "demo") holdTheFirstMove();
    }
  }
  if (message.type === "unknown-token") {
    useToken(null);
    toast("That link is no longer good. Open the one that spinref printed.", "refusal");
  }
}

function page() {
  const { view, role } = screen;
  if (openDialog() === PHONES) showPhones(screen);
  document.body.className = role;
  if (view.game && !inLobby) return [bar(nameOnShow(screen), matchButtons()), match(), kioskCurtain(screen)];
  if (role !== "host")
    return [
      bar("spinref"),
      banners(screen),
      h("main", { id: "lobby" }, h("h1", {}, "No game yet"), kioskPanel(screen) || sharedControls(screen)),
      kioskCurtain(screen),
    ];
  const back = view.game && h("button", { onclick: () => goToLobby(false) }, "Back to the match");
  return [bar("spinref", back, hostLinks()), banners(screen, []), lobby(screen, () => goToLobby(false))];
}

/** @param {string} title @param {...Child} buttons */
const bar = (title, ...buttons) =>
  h(
    "header",
    { id: "bar" },
    h("span", { class: "brand" }, h("img", { src: "/static/icon.svg", alt: "" }), title),
    h("nav", { class: "row" }, buttons),
  );

function matchButtons() {
  const mayRule = screen.role === "host" && !screen.table.read_only;
  /** @param {string} label @param {Action} onclick */
  const button = (label, onclick) => h("button", { key: label, onclick }, label);
  const reading = [
    button("Rules", () =>
      isForVisitors(screen)
        ? showBrief(screen.view, nameOnShow(screen))
        : showRules(screen.view.game, screen.view),
    ),
    button("Score sheet", () => showScoreSheet("/api/record", mayRule)),
  ];
  const { kiosk } = screen.table;
  if (screen.role === "visitor")
    return kiosk && ["playing", "result"].includes(kiosk.mode) && [reading, otherGamesButton(kiosk)];
  // It has the judge's reasons for each spin, which name wires and sensors.
  const record = !isForVisitors(screen) && button("Record", () => showRecord("/api/record", mayRule));
  if (screen.role !== "host") return [reading, record, soundButton(screen.redraw)];
  const menu = () =>
    showDialog(
      MENU,
      h("button", { class: "primary", onclick: () => goToLobby(true) }, "New game"),
      soundButton(menu),
      hostLinks(),
    );
  return [
    undoButtons(screen),
    reading,
    record,
    button("Phones", () => openPhones(screen)),
    button(MENU, menu),
  ];
}

/** @param {number} seat */
function isPlayedHere(seat) {
  const { bot, away, connected } = screen.table.seats[seat] ?? {};
  return !bot && !away && !connected && (screen.role === "host" || screen.view.seat === seat);
}

function match() {
  const { view, role } = screen;
  // First, since the controls decide what can be tapped on the board.
  const failed = outOfOrder(screen);
  const controls = kioskPanel(screen) || failed?.controls || sharedControls(screen, () => goToLobby(true));
  answerWhatIsSettled(screen, isPlayedHere);
  const onSeat =
    role === "host" && !view.over && ((/** @type {number} */ tapped) => chooseSeat(screen, tapped));
  return h(
    "main",
    { id: "match", class: canFlick(screen) && "flickable" },
    h(
      "div",
      { id: "call" },
      newsPanel(screen),
      tableHeadline(screen, actingSeat(screen), failed?.hint),
      banners(screen),
    ),
    rig(screen),
    picture(screen, view.picture, "board"),
    cardCamera(screen),
    h(
      "div",
      { id: "side" },
      scores(screen, { onSeat, chosen: chosenSeat() }),
      cardboardStrip(screen),
      h(
        "div",
        {
          id: "controls",
          class: "stack",
          role: "group",
          "aria-label": "Controls",
          tabindex: 0,
          // Nobody tells a visitor to scroll, and a tap shows any of their cards large.
          "data-fit-cards": role === "visitor" || null,
        },
        controls,
      ),
      earlierMoves(view),
    ),
  );
}
