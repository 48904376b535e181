// A ruling as a link. Links that have been shared must open for ever: docs/page.md has the format.

const VERSION = "1";
const RULE = "rule.";
const TEXTS = ["melds", "upcard", "claim", "claim_for"];

export class UnreadableLink extends Error {}

export function writeLink(round) {
  const query = new URLSearchParams({
    v: VERSION,
    knocker: round.knocker.join(" "),
    defender: round.defender.join(" "),
  });
  for (const name of TEXTS) if (round[name]) query.set(name, round[name]);
  for (const [name, value] of Object.entries(round.rules)) query.set(name === "preset" ? name : RULE + name, value);
  return `#round?${query}`;
}

/** The round in a fragment, or null if it holds none. */
export function readLink(fragment) {
  if (!fragment.startsWith("#round?")) return null;
  const query = new URLSearchParams(fragment.slice("#round?".length));
  if (query.get("v") !== VERSION) {
    throw new UnreadableLink(
      "This link is damaged, or was made by a newer version of this page, so it cannot be opened.",
    );
  }
  const cards = (name) => (query.get(name) ?? "").split(" ").filter(Boolean);
  const changes = [...query]
    .filter(([name]) => name.startsWith(RULE))
    .map(([name, text]) => [name.slice(RULE.length), typed(text)]);
  return {
    knocker: cards("knocker"),
    defender: cards("defender"),
    ...Object.fromEntries(TEXTS.map((name) => [name, query.get(name) ?? ""])),
    rules: { ...(query.has("preset") && { preset: query.get("preset") }), ...Object.fromEntries(changes) },
  };
}

function typed(text) {
  return /^(true|false|0|[1-9][0-9]*)$/.test(text) ? JSON.parse(text) : text;
}
