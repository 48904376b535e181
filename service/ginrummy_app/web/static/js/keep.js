// Keeping a settled round: as a link, or as a row on the score pad.

import { announce, byId, fill, h } from "./dom.js";
import { changePad, currentPad } from "./pad.js";
import { rulesName, sameRules } from "./rules.js";

const link = byId("round-link");
const copy = byId("round-copy");

/** `request` is the round's /v1/score request, or null while there is no ruling to keep. */
export function offerToKeep(request, fragment, whenAdded) {
  byId("round-keep").hidden = !request;
  if (!request) return;
  link.value = new URL(fragment, location.href).href;
  copy.textContent = "Copy";

  const { rules, ...round } = request;
  const pad = currentPad();
  const ownRules = sameRules(rules, pad.rules);
  byId("round-to-pad-hint").textContent = ownRules
    ? "Add it to the score pad:"
    : `Add it to the score pad, which will score it by its own rules (${rulesName(pad.rules)}):`;
  const add = (seat) => {
    changePad(({ rounds }) => ({ rounds: [...rounds, { knocker_seat: seat, ...round }] }));
    location.hash = "#pad";
    whenAdded();
  };
  const buttons = pad.players.map((name, seat) =>
    h("button", { type: "button", onclick: () => add(seat) }, `${name} knocked`),
  );
  fill(byId("round-to-pad"), buttons);
}

copy.addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    copy.textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages on plain HTTP, but the older command still works there.
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  announce(`Link ${copy.textContent.toLowerCase()}.`);
});
