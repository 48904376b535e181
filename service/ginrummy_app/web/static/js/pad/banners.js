// What has to be said above the pad: about its storage, its rules, or which game is on show.

/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { Game } from "./format.js" */
/** @import { Slot } from "./slots.js" */
/** @import { View } from "./view.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { sameRules, tableRules } from "../shared/rules.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { rulesName } from "../shared/words.js";
import { changeGame, deleteGame, played, resume } from "./evening.js";
import { chooseFile, download } from "./files.js";
import { readEvening } from "./format.js";
import { showGame } from "./games.js";
import { importEvening } from "./importing.js";
import { compare, withOwnIds } from "./merging.js";
import { chosenRules } from "./requests.js";
import { store } from "./state.js";
import { change, pad, sayWithUndo, storageState } from "./storage.js";
import { titleOf } from "./view.js";

const NOT_SAVING = "This browser is not saving the pad, so a reload will lose it. Export a file to keep it.";

/** @type {(id: string | null, text: string, offers?: Record<string, () => void>) => Content} */
function banner(id, text, offers = {}) {
  const offer = (/** @type {[string, () => void]} */ [label, run]) => {
    const tapped = () => {
      ignoreSecondTap();
      run();
    };
    return button(label, tapped, { class: "quiet" });
  };
  return h(
    "p",
    { id, tabindex: -1, class: "notice pad-offer" },
    h("span", {}, text),
    Object.entries(offers).map(offer),
  );
}

/** @type {() => { content: Content, notice: Notice | false }} */
export function storageBanners() {
  const { saved, unreadable } = storageState();
  const damaged = (/** @type {Slot} */ { key, text }) => {
    const what = key.includes("history") ? "history" : "pad";
    const said = `A saved ${what} is damaged, or is from a newer version of this page. It has been kept as it is.`;
    return banner(null, said, { "Save a copy": () => download(`${key}.txt`, "text/plain", text) });
  };
  return {
    content: [!saved && banner("pad-unsaved", NOT_SAVING), unreadable.map(damaged)],
    notice: !saved && { tone: "bad", text: NOT_SAVING, about: "pad-unsaved" },
  };
}

/** @type {(now: View) => { content: Content, notices: (Notice | false)[] }} */
export function banners(now) {
  const { straggler } = storageState();
  const storage = storageBanners();
  const rules = otherRules(now);
  const content = [
    storage.content,
    straggler && !now.isPast && oldPad(now, straggler),
    freshlyInstalled(now),
    !now.isLatest && earlierGame(now),
    rules,
  ];
  /** @type {Notice} */
  const ownRules = { tone: "warn", text: "This game still has its own rules.", about: "pad-rules" };
  return { content, notices: [storage.notice, Boolean(rules) && ownRules] };
}

/** @type {(now: View, text: string) => Content} */
function oldPad({ evening }, text) {
  const old = readEvening(text);
  if (!old) return null;
  const { lacking, differing } = compare(evening, withOwnIds(old, ""));
  if (!lacking.length && !differing.length) return null;
  const leave = () => pad.dispatch((state) => ({ ...state, migrated: text }));
  const said = "An older version of this page has gone on with its own copy of the pad.";
  return banner(null, said, { "Import that copy": () => importEvening(old, leave), "Leave it": leave });
}

/** Only Safari has `standalone`. It gives the page on the home screen a storage of its own. @type {(now: View) => Content} */
function freshlyInstalled({ evening }) {
  const installed = "standalone" in navigator && navigator.standalone;
  if (!installed || played(evening).length || evening.undo.length) return null;
  const said = "This app does not share Safari's pad. To bring that one here, export a file in Safari, then import it.";
  return banner("pad-installed", said, { "Choose the file": chooseFile });
}

/** @type {(now: View) => Content} */
function earlierGame(now) {
  const { game, isPast } = now;
  const title = titleOf(now, game);
  const back = () => (isPast ? store.dispatch(set, { open: "" }) : showGame(""));
  const remove = () => {
    const step = change(`deleting ${isPast ? "a past game" : title.toLowerCase()}`, deleteGame, game.id);
    if (game.id === store.get().editing?.gameId) store.dispatch(set, { editing: null });
    back();
    sayWithUndo(`${title} is deleted.`, step);
  };
  const playOn = () => change("playing on", resume, game.id) && showGame("");
  const rules = game.final_scores ? "" : `, under these rules: ${rulesName(game.rules)}`;
  const mayRescore = !game.final_scores && !sameRules(game.rules, tableRules());
  return banner(null, `${isPast ? "This game is in the history" : `${title} was played earlier`}${rules}.`, {
    Back: isPast && game.final_scores?.every((text) => !text) ? remove : back,
    ...(isPast && now.totals.reply?.finished === false && !game.final_scores && { "Play on at the pad": playOn }),
    ...(mayRescore && { "Rescore by the table's rules": () => rescore(game) }),
    "Delete this game": remove,
  });
}

/** @param {Game} game */
const rescore = (game) => change("the change of rules", changeGame, game.id, () => ({ rules: tableRules() }));

/** A change of the table's rules never rescores a game by itself. @type {(now: View) => Content} */
function otherRules({ game, isLatest }) {
  const table = tableRules();
  const offer = JSON.stringify([game.id, table]);
  if (!isLatest || game.final_scores || sameRules(chosenRules(game), table) || store.get().declined === offer)
    return null;
  const text = `This game began under other rules (${rulesName(game.rules)}). The next takes the table's (${rulesName(table)}).`;
  return banner("pad-rules", text, {
    "Rescore this game": () => rescore(game),
    "Keep its rules": () => store.dispatch(set, { declined: offer }),
  });
}
