// @ts-nocheck
// The public API. Every rule, and the reading of typed cards, stays on its side.

const PATIENCE_MS = 15000;

/** A request that got no answer. `faults` holds the API's errors, and is empty if it could not be reached. */
export class Failure extends Error {
  constructor(message, faults = []) {
    super(message);
    this.faults = faults;
  }
}

export async function ask(route, request) {
  const sending = request && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  };
  let response, reply;
  try {
    response = await fetch(`v1/${route}`, { ...sending, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    reply = await response.json();
  } catch {
    throw new Failure("The server cannot be reached.");
  }
  if (response.ok) return reply;
  if (response.status === 422) throw new Failure(reply.detail, reply.errors);
  throw new Failure(reply?.detail ?? "The server could not answer.");
}

/** Typed cards in the API's spelling, however few. A batch reports a short hand without failing. */
export async function readCards(text) {
  const [{ analysis, errors }] = (await ask("analyze/batch", { hands: [text] })).results;
  if (analysis) return analysis.hand;
  const faults = errors.filter((fault) => fault.code !== "wrong_hand_size");
  if (faults.length) throw new Failure(faults[0].detail, faults);
  return errors[0].params.cards;
}

/**
 * Makes a runner that shows only the newest job's outcome, so that a slow reply never overwrites a newer one.
 * Called with no job, it drops whatever is on its way.
 */
export function newestOnly() {
  let newest = 0;
  return async (job, show, fail) => {
    const turn = ++newest;
    if (!job) return;
    let result;
    try {
      result = await job();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (turn === newest) fail(error);
      return;
    }
    if (turn === newest) show(result);
  };
}
