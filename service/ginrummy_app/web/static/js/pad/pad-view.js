// @ts-nocheck
// The score pad.

import { fullRules } from "../shared/rules.js";
import { panel, working } from "./old/answer.js";
import { ask, Failure, newestOnly } from "./old/api.js";
import { byId, fill, h, onPause } from "./old/dom.js";
import { clearFaults, showFailure } from "./old/faults.js";
import { changePad, currentPad, gameRequest, redo, storageState, undo, undoState } from "./pad.js";
import { editRound, fitFormToRules } from "./pad-form.js";
import { board, sheet } from "./pad-sheet.js";

const result = byId("pad-result");
const names = ["pad-name-0", "pad-name-1"].map(byId);
const dealer = byId("pad-dealer");
const asking = newestOnly();
let drawnRounds;

export { refresh as retry };

export function refresh() {
  const pad = currentPad();
  names.forEach((input, seat) => {
    if (input !== document.activeElement) input.value = pad.players[seat];
  });
  for (const label of result.parentElement.querySelectorAll("[data-seat]"))
    label.textContent = pad.players[label.dataset.seat];
  dealer.elements[pad.first_dealer_seat].checked = true;
  const { changes, undone } = undoState();
  byId("pad-undo").textContent = changes || !pad.rounds.length ? "Undo" : `Undo round ${pad.rounds.length}`;
  byId("pad-undo").disabled = !changes && !pad.rounds.length;
  byId("pad-redo").hidden = !undone;
  byId("pad-new").disabled = !pad.rounds.length;
  showStorage(storageState());
  // On a slow network the rounds show at once, without totals. On a fast one that would only flicker.
  const meanwhile = setTimeout(() => pad === currentPad() && drawnRounds !== pad.rounds && draw(pad, null), 400);
  return asking(
    async () => {
      fitFormToRules(fullRules(pad.rules) ?? {});
      return ask("game", gameRequest(pad));
    },
    (reply) => {
      clearFaults(result);
      draw(pad, reply);
    },
    (failure) => {
      draw(pad, null, failure.faults);
      showFailure(result, besideTheSheet(failure), { retry: refresh });
    },
  ).finally(() => clearTimeout(meanwhile));
}

function draw(pad, reply, faults = []) {
  drawnRounds = pad.rounds;
  fill(byId("pad-board"), board(pad, reply));
  fill(
    byId("pad-sheet"),
    sheet(pad, reply, faults, editRound),
    reply?.rounds.length > 0 && panel("The working", working(reply.explanation)),
  );
}

/** A round's own faults are shown in its row. */
function besideTheSheet({ message, faults }) {
  if (!faults.length) return new Failure(`${message} The rounds are kept, and the totals will come back with it.`);
  const others = faults.filter((fault) => !fault.pointer.startsWith("/rounds/"));
  const notice = {
    pointer: "",
    detail: "There are no totals until the marked rounds are put right. Tap one to edit it.",
  };
  return new Failure(message, others.length < faults.length ? [...others, notice] : others);
}

function showStorage({ works, unreadable }) {
  const notice = (...content) => h("p", { class: "notice" }, content);
  const copy = ({ key, text }) =>
    h(
      "a",
      {
        download: `${key}.txt`,
        href: `data:application/octet-stream,${encodeURIComponent(text.toWellFormed?.() ?? text)}`,
      },
      "Save a copy",
    );
  fill(
    byId("pad-storage"),
    !works && notice("This browser is not saving the pad, so a reload will lose it."),
    unreadable.map((slot) =>
      notice(
        "A saved pad is damaged, or is from a newer version of this page. It has been kept as it is. ",
        copy(slot),
      ),
    ),
  );
}

names.forEach((input, seat) => {
  const rename = () => {
    if (input.value === currentPad().players[seat]) return;
    changePad(({ players }) => ({ players: players.map((name, at) => (at === seat ? input.value : name)) }));
  };
  onPause(input, rename); // Not only on leaving the field, when redrawing would swallow the tap that left it.
  input.addEventListener("change", rename);
  input.addEventListener("focus", () => input.select());
});
dealer.addEventListener("change", ({ target }) => changePad(() => ({ first_dealer_seat: Number(target.value) })));
byId("pad-undo").addEventListener("click", undo);
byId("pad-redo").addEventListener("click", redo);
byId("pad-new").addEventListener("click", () => {
  if (confirm("Clear the rounds and start a new game?")) changePad(() => ({ rounds: [] }));
});
