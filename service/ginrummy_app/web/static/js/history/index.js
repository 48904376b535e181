// History: the games of earlier evenings, and what they come to.

import { openQuestion } from "../pad/asking.js";
import { storageBanners } from "../pad/banners.js";
import { leaveUnchecked } from "../pad/entering.js";
import { file, latest, unfile } from "../pad/evening.js";
import { exportFile, importButton } from "../pad/files.js";
import { newId } from "../pad/format.js";
import { showGame } from "../pad/games.js";
import { drawGame, isPastOnShow, undoButtons } from "../pad/index.js";
import { askToPersist, change, pad, sayWithUndo } from "../pad/storage.js";
import { blankFinalScore } from "../pad/terms.js";
/** @import { Game } from "../pad/format.js" */
/** @import { Content } from "../shared/dom.js" */
/** @import { Drawing, Screen } from "../shared/screen.js" */
/** @import { Ledger } from "./ledger.js" */
import { view } from "../pad/view.js";
import { panel, prompt } from "../shared/answer.js";
import { button, heading, textField } from "../shared/controls.js";
import { dayInWords } from "../shared/days.js";
import { h } from "../shared/dom.js";
import { set } from "../shared/entry.js";
import { failureNotice } from "../shared/faults.js";
import { reveal } from "../shared/notices.js";
import { ignoreSecondTap } from "../shared/screen.js";
import { counted } from "../shared/words.js";
import { charts } from "./charts.js";
import { ledger, MOST_GAMES } from "./ledger.js";
import { pastGames } from "./list.js";
import { keepResults } from "./results.js";
import { spreadsheetPanel } from "./spreadsheet.js";
import { pairs, standings, streaks } from "./standings.js";
import { GAMES_AT_A_TIME, gamesIn, showing, spreadsheet } from "./state.js";

const account = ledger();

/** @type {Screen} */
export const screen = {
  title: "History",
  enter: leaveUnchecked,
  draw: () => (isPastOnShow() ? drawGame() : drawHistory()),
};

/** @type {() => Drawing} */
function drawHistory() {
  const { history } = pad.get();
  const games = gamesIn(history, showing.get());
  const books = account(games);
  keepResults(history);
  const [storage, sheet] = [storageBanners(), spreadsheetPanel()];
  const content = h(
    "div",
    { class: "columns pad history", id: "history-top", tabindex: -1 },
    h(
      "div",
      { class: "entry" },
      heading("History", books.match && button("Print", () => print(), { class: "quiet" })),
      storage.content,
      h(
        "div",
        { class: "buttons" },
        button("Add a final score", addFinalScore),
        !sheet.content && button("Add a spreadsheet", openSpreadsheet),
      ),
      sheet.content,
      history.length > 0 && stretchFields(),
      summary(games, books),
    ),
    h(
      "div",
      { class: "result" },
      undoButtons(),
      games.length > 0 && panel(counted(games.length, "game"), pastGames(games)),
      keepPanel(games),
    ),
  );
  return { content, notices: [storage.notice, sheet.notice, !books.atFault && failureNotice(books.failure)] };
}

function openSpreadsheet() {
  spreadsheet.dispatch(set, { open: true });
  reveal("history-text-field");
}

function addFinalScore() {
  const { players, teams } = latest(pad.get());
  const game = { id: newId(), players, teams, first_dealer_seat: 0, rules: {}, rounds: [] };
  if (!change("the new game", file, [{ ...game, ...blankFinalScore(game) }])) return;
  askToPersist();
  showGame(game.id);
}

/** @type {() => Content} */
function stretchFields() {
  const now = showing.get();
  const choose = (/** @type {Partial<typeof now>} */ dates) =>
    showing.dispatch(set, { ...dates, listed: GAMES_AT_A_TIME });
  /** @type {(name: "from" | "to", label: string) => Content} */
  const field = (name, label) =>
    textField(
      { id: `history-${name}`, label, value: now[name], onChange: (day) => choose({ [name]: day }) },
      { type: "date", max: "9999-12-31" },
    );
  return h(
    "div",
    { class: "fields history-stretch" },
    field("from", "From"),
    field("to", "To"),
    Boolean(now.from || now.to) && button("All dates", () => choose({ from: "", to: "" })),
  );
}

/** @type {(games: Game[], books: Ledger) => Content} */
function summary(games, { match, waiting, failure, atFault, isCut }) {
  if (!pad.get().history.length) return prompt("No games yet. “New evening” on the score pad files its games here.");
  if (atFault) {
    const said = `A game (${dayInWords(atFault.date)}) has to be put right: ${failure?.faults[0].detail}`;
    return h(
      "div",
      { class: "trouble" },
      h("p", {}, said),
      button("Open it", () => showGame(atFault.id)),
    );
  }
  if (!games.length) return prompt("No game has a date in this stretch.");
  if (!match) return prompt(waiting ? "Adding up…" : failure ? "There are no standings yet." : "No game here is over.");
  const { from, to } = showing.get();
  const stretch = [from && ` from ${dayInWords(from)}`, to && ` up to ${dayInWords(to)}`];
  return [
    h(
      "section",
      { class: "panel", id: "history-standings" },
      h("h3", {}, "Standings", stretch),
      h("p", {}, match.explanation[0]),
      isCut &&
        h(
          "p",
          { class: "notice" },
          `Only the latest ${MOST_GAMES} games count here. Choose dates to see the earlier ones.`,
        ),
      standings(match),
    ),
    panel("Net points over time", charts(match)),
    panel("Pairs", pairs(match, games)),
    panel("Streaks", streaks(match)),
  ];
}

/** @type {(games: Game[]) => Content} */
function keepPanel(games) {
  const { from, to } = showing.get();
  const remove = () => {
    ignoreSecondTap();
    exportFile();
    const step = change(
      "removing the games",
      unfile,
      games.map(({ id }) => id),
    );
    sayWithUndo(`History has ${counted(games.length, "game")} fewer. The file has them all.`, step);
  };
  return panel(
    "Keep it",
    h(
      "div",
      { class: "buttons" },
      button("Export a file", exportFile, { disabled: !pad.get().history.length }),
      importButton(),
      Boolean(from || to) && games.length > 0 && button(`Export, then remove ${counted(games.length, "game")}`, remove),
    ),
    openQuestion(view()),
    h("p", { class: "hint" }, "The history is kept only in this browser. A file holds all of it, with the score pad."),
  );
}
