// Reading a hand from photos. A photo is an estimate, so the person sees and corrects the cards before they are used.
// The photos are only ever in this module's memory, until the dialog closes.

/** @import { Content } from "./dom.js" */
/** @import { Shot } from "./photo-marks.js" */
import { asFailure, ask } from "./api.js";
import { DECK, sentence, spoken, written } from "./cards.js";
import { button, checkField } from "./controls.js";
import { deck } from "./deck.js";
import { h } from "./dom.js";
import { engineStatus } from "./engine.js";
import { markedPhoto } from "./photo-marks.js";
import { createStore } from "./store.js";
import { counted } from "./words.js";

/**
 * @typedef {object} Subject The hand that is being photographed.
 * @property {string} whose As in "the knocker's".
 * @property {number} size
 * @property {number} most With the card that was drawn, for a hand that may have one.
 * @property {string[]} held The cards that are already entered.
 * @property {(cards: string[]) => void} use
 *
 * @typedef {object} Sitting
 * @property {Subject} subject
 * @property {Shot[]} shots
 * @property {boolean} keeping Whether the photos add to the cards that are held, or replace them.
 * @property {Record<string, boolean>} tapped The cards that the person put in or took out, which no photo overrules.
 * @property {boolean} reading
 * @property {string} trouble
 */

const LONGER_SIDE = 2000; // The API would shrink it to this anyway.
const QUALITY = 0.9;
const CHOSEN = { kind: "gold", pressed: true };
const CAMERA = "M4 8h3l2-3h6l2 3h3v11H4zM12 10a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 1 0 0-6.4";

const sitting = createStore(/** @type {Sitting | null} */ (null));
const close = () => sitting.dispatch(() => null);

/** @param {Sitting} now */
function cardsIn({ subject, shots, keeping, tapped }) {
  const found = [...(keeping ? subject.held : []), ...shots.flatMap(({ reply }) => reply.cards)];
  return DECK.filter((card) => tapped[card] ?? found.includes(card));
}

/** Does nothing once the dialog has closed. @type {(subject: Subject, fields: (now: Sitting) => Partial<Sitting>) => void} */
const change = (subject, fields) =>
  sitting.dispatch((now) => (now?.subject === subject ? { ...now, ...fields(now) } : now));

/** A phone offers its camera and its gallery. @type {(id: string, subject: Subject) => Content} */
export function cameraButton(id, subject) {
  const begin = (/** @type {File} */ file) => {
    const keeping = subject.held.length < subject.size;
    sitting.dispatch(() => ({ subject, shots: [], keeping, tapped: {}, reading: true, trouble: "" }));
    addShot(subject, file);
  };
  const icon = h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: CAMERA }));
  return chooser(id, icon, begin, { class: "camera", "aria-label": `Read ${subject.whose} cards from a photo` });
}

/** @type {(id: string, label: Content, chosen: (file: File) => void, props: Record<string, unknown>) => Content} */
function chooser(id, label, chosen, props) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    input.value = ""; // Or the same file could not be chosen again.
    if (file) chosen(file);
  };
  const open = () => document.getElementById(id)?.click();
  return [button(label, open, props), h("input", { id, type: "file", accept: "image/*", hidden: true, onchange })];
}

/** @type {(subject: Subject, file: File) => Promise<void>} */
async function addShot(subject, file) {
  change(subject, () => ({ reading: true, trouble: "" }));
  const fail = (/** @type {string} */ trouble) => change(subject, () => ({ reading: false, trouble }));
  const small = await shrunk(file).catch(() => null);
  if (!small) return fail("This browser cannot open that file. Choose a JPEG, PNG or WebP photo.");
  try {
    const { blob, ...picture } = small;
    const shot = { ...picture, reply: await ask("photo", blob) };
    change(subject, ({ shots }) => ({ reading: false, shots: [...shots, shot] }));
  } catch (error) {
    fail(asFailure(error).message);
  }
}

/** Upright, and without the tags that say where it was taken. @param {File} file */
async function shrunk(file) {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, LONGER_SIDE / Math.max(photo.width, photo.height));
  const [width, height] = [photo.width, photo.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = Object.assign(canvas.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
  /** @type {CanvasRenderingContext2D} */ (context).drawImage(photo, 0, 0, width, height);
  /** @type {Blob | null} */
  const blob = await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY));
  return blob && { blob, width, height, address: canvas.toDataURL("image/jpeg", QUALITY) };
}

/** @type {() => Content} */
export function photoDialog() {
  const now = sitting.get();
  if (!now) return null;
  const { subject, shots, reading, trouble } = now;
  const cards = cardsIn(now);
  const toggle = (/** @type {string} */ card) =>
    change(subject, ({ tapped }) => ({ tapped: { ...tapped, [card]: !cards.includes(card) } }));
  const seen = shots.flatMap(({ reply }) => reply.sightings.map(({ card }) => card));
  const doubtful = [...new Set(seen)].filter((card) => !cards.includes(card));
  const offer = (/** @type {string} */ card) =>
    button(sentence(`${written(card)}?`), () => toggle(card), { key: card, "aria-label": `Add the ${spoken(card)}` });
  const use = () => {
    close();
    subject.use(cards);
  };
  const created = (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal();
  return h(
    "dialog",
    { id: "photo", "aria-labelledby": "photo-title", created, oncancel: close },
    h(
      "header",
      {},
      h("h2", { id: "photo-title", tabindex: -1, autofocus: true }, "Photo"),
      button("Cancel", close, { class: "quiet" }),
      button("Use them", use, { class: "primary", disabled: reading || !cards.length || cards.length > subject.most }),
      h("p", { id: "photo-count", role: "status" }, reading ? progress() : shots.length > 0 && tally(subject, cards)),
    ),
    h(
      "div",
      { class: "stack" },
      trouble && h("p", { class: "trouble", role: "alert" }, trouble),
      subject.held.length > 0 && keepingField(now),
      shots.map((shot) => markedPhoto(shot, cards)),
      h(
        "div",
        { class: "buttons doubtful" },
        doubtful.length > 0 && ["Tap any that is there:", doubtful.map(offer)],
        chooser("photo-more", "Add another photo", (file) => addShot(subject, file), { disabled: reading }),
      ),
      h("p", { class: "hint" }, "Tap the deck to add or remove a card."),
      deck({ id: "photo-grid", mark: (card) => (cards.includes(card) ? CHOSEN : undefined), onTap: toggle }),
      h("p", { class: "hint" }, "Fan the cards so that one corner of each shows, and avoid glare. No photo is kept."),
    ),
  );
}

/** @param {Sitting} now */
const keepingField = ({ subject, keeping }) =>
  checkField({
    id: "photo-keeping",
    label: `Keep the ${counted(subject.held.length, "card")} already entered`,
    hint: keeping ? "The photo adds to the hand. Untick to start over." : "The photo replaces the hand.",
    checked: keeping,
    onChange: (checked) => change(subject, () => ({ keeping: checked })),
  });

function progress() {
  const status = engineStatus();
  return status?.stage === "downloading" ? `Downloading… ${Math.round(100 * status.share)}%` : "Reading the photo…";
}

/** @type {(subject: Subject, cards: string[]) => string} */
function tally(subject, cards) {
  const missing = subject.size - cards.length;
  const count = `${counted(cards.length, "card")} for ${subject.whose} hand`;
  if (missing > 0) return `${count}, with ${missing} still missing.`;
  return cards.length > subject.most ? `${count}, which is too many.` : `${count}.`;
}

// The browser's Back button leaves the screen whose hand this is.
addEventListener("hashchange", close);
