// What has to be said above the pad: about its storage, its rules, or which game is on show.

/** @import { Content } from "../shared/dom.js" */
/** @import { Notice } from "../shared/notices.js" */
/** @import { View } from "./view.js" */
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { sameRules, tableRules } from "../shared/rules.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { rulesName } from "../shared/words.js";
import { sayWithUndo } from "./entering.js";
import { changeGame, deleteGame, played } from "./evening.js";
import { chooseFile, download } from "./files.js";
import { readEvening } from "./format.js";
import { showGame } from "./games.js";
import { importEvening } from "./importing.js";
import { compare, withOwnIds } from "./merging.js";
import { rulesOf } from "./requests.js";
import { store } from "./state.js";
import { change, pad, storageState } from "./storage.js";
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

/** @type {(now: View) => { content: Content, notices: (Notice | false)[] }} */
export function banners(now) {
  const { saved, unreadable, straggler } = storageState();
  const rules = otherRules(now);
  const content = [
    !saved && banner("pad-unsaved", NOT_SAVING),
    unreadable.map(({ key, text }) =>
      banner(null, "A saved pad is damaged, or is from a newer version of this page. It has been kept as it is.", {
        "Save a copy": () => download(`${key}.txt`, "text/plain", text),
      }),
    ),
    straggler && oldPad(now, straggler),
    freshlyInstalled(now),
    !now.isLatest && earlierGame(now),
    rules,
  ];
  /** @type {(Notice | false)[]} */
  const notices = [
    !saved && { tone: "bad", text: NOT_SAVING, about: "pad-unsaved" },
    Boolean(rules) && { tone: "warn", text: "This game still has its own rules.", about: "pad-rules" },
  ];
  return { content, notices };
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
  const title = titleOf(now, now.game);
  const remove = () => {
    sayWithUndo(`${title} is deleted.`, change(`deleting ${title.toLowerCase()}`, deleteGame, now.game.id));
    showGame("");
  };
  return banner(null, `${title} was played earlier, under these rules: ${rulesName(rulesOf(now.game))}.`, {
    Back: () => showGame(""),
    "Delete this game": remove,
  });
}

/** A change of the table's rules never rescores a game by itself. @type {(now: View) => Content} */
function otherRules({ game, isLatest }) {
  const table = tableRules();
  const offer = JSON.stringify([game.id, table]);
  if (!isLatest || sameRules(rulesOf(game), table) || store.get().declined === offer) return null;
  const text = `This game began under other rules (${rulesName(game.rules)}). The next takes the table's (${rulesName(table)}).`;
  return banner("pad-rules", text, {
    "Rescore this game": () => change("the change of rules", changeGame, game.id, () => ({ rules: table })),
    "Keep its rules": () => store.dispatch(set, { declined: offer }),
  });
}
