// @ts-nocheck
export const root = document.createElement("div");
root.className = "columns";
root.innerHTML = `
        <div class="entry">
          <h2 tabindex="-1">Score pad</h2>
          <div id="pad-settled"></div><div id="pad-storage"></div>
          <div id="pad-board"></div>
          <form class="panel" id="pad-form" novalidate>
            <h3 id="pad-form-title" tabindex="-1">Add a round</h3>
            <fieldset class="segments">
              <legend class="unseen">How to enter it</legend>
              <label hidden><input type="radio" name="form" value="cards"><span>Cards</span></label>
              <label><input type="radio" name="form" value="count" checked><span>By count</span></label>
              <label><input type="radio" name="form" value="points"><span>By points</span></label>
              <label><input type="radio" name="form" value="nobody"><span>No score</span></label>
            </fieldset>
            <p class="hint" data-forms="cards" id="pad-cards"></p>
            <fieldset class="segments" data-forms="cards count points">
              <legend id="pad-who">Who knocked?</legend>
              <label><input type="radio" name="seat" value="0" checked><span data-seat="0"></span></label>
              <label><input type="radio" name="seat" value="1"><span data-seat="1"></span></label>
            </fieldset>
            <div class="fields" data-forms="count">
              <div class="field">
                <label for="pad-knocker">Knocker's deadwood</label>
                <input id="pad-knocker" name="knocker" data-pointer="/knocker" inputmode="numeric" placeholder="0 is gin" autocomplete="off">
              </div>
              <div class="field">
                <label for="pad-defender">Defender's deadwood</label>
                <input id="pad-defender" name="defender" data-pointer="/defender" inputmode="numeric" placeholder="after layoffs" autocomplete="off">
              </div>
              <label class="check"><input type="checkbox" name="big_gin">Big gin</label>
            </div>
            <div class="fields" data-forms="points">
              <div class="field">
                <label for="pad-outcome">Won by</label>
                <select id="pad-outcome" name="won" data-pointer="/outcome">
                  <option value="knock">Knock</option>
                  <option value="gin">Gin</option>
                  <option value="big_gin">Big gin</option>
                  <option value="undercut">Undercut</option>
                </select>
              </div>
              <div class="field">
                <label for="pad-points">Points</label>
                <input id="pad-points" name="points" data-pointer="/final_points /points_before_bonus" inputmode="numeric" autocomplete="off">
              </div>
              <label class="check"><input type="checkbox" name="final">These points include any bonus</label>
            </div>
            <fieldset class="segments" data-forms="nobody">
              <legend>What happened?</legend>
              <label><input type="radio" name="nobody" value="dead" checked><span>Dead hand</span></label>
              <label><input type="radio" name="nobody" value="tie"><span>Tie</span></label>
            </fieldset>
            <div data-forms="cards count points">
              <div class="field" hidden>
                <label for="pad-upcard">First upcard</label>
                <select id="pad-upcard" name="upcard" data-pointer="/first_upcard"></select>
              </div>
            </div>
            <div class="trouble" role="alert"></div>
            <div class="buttons">
              <button type="submit" class="primary" id="pad-submit">Add round</button>
              <button type="button" id="pad-cancel" hidden>Cancel</button>
              <button type="button" id="pad-delete" class="quiet" hidden>Delete round</button>
            </div>
          </form>
        </div>
        <div class="result" id="pad-result">
          <div class="trouble" role="alert"></div>
          <div id="pad-sheet"></div>
          <div class="buttons">
            <button type="button" id="pad-undo">Undo</button>
            <button type="button" id="pad-redo" hidden>Redo</button>
            <button type="button" id="pad-new" class="quiet">New game</button>
          </div>
          <section class="panel">
            <h3>Players</h3>
            <div class="fields">
              <div class="field">
                <label for="pad-name-0">First player</label>
                <input id="pad-name-0" data-pointer="/players/0" autocomplete="off">
              </div>
              <div class="field">
                <label for="pad-name-1">Second player</label>
                <input id="pad-name-1" data-pointer="/players/1" autocomplete="off">
              </div>
            </div>
            <fieldset class="segments" id="pad-dealer">
              <legend>Who dealt first?</legend>
              <label><input type="radio" name="dealer" value="0"><span data-seat="0"></span></label>
              <label><input type="radio" name="dealer" value="1"><span data-seat="1"></span></label>
            </fieldset>
          </section>
        </div>
      `;
