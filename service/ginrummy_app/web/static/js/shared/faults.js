// The API's objections, each at the field that it is about.

/** @import { Failure } from "./api.js" */
/** @import { Notice } from "./notices.js" */
import { retryNow } from "./question.js";
import { catalog } from "./rules.js";

/** @type {(pointer: string, start: string) => boolean} */
const isUnder = (pointer, start) => `${pointer}/`.startsWith(`${start}/`);

/** The first fault at or under any of these pointers. @type {(failure: Failure | null, ...pointers: string[]) => string | undefined} */
export function faultAt(failure, ...pointers) {
  return failure?.faults.find((fault) => pointers.some((start) => isUnder(fault.pointer, start)))?.detail;
}

/**
 * A failure as a notice, so that it is on the screen wherever its field is.
 * @param {Failure | null} failure
 * @param {Record<string, string>} fields The id of the field for each pointer. The first that fits is taken.
 * @returns {Notice | null}
 */
export function failureNotice(failure, fields = {}) {
  if (!failure || failure.announced) return null;
  if (failure.unreachable) return { tone: "bad", text: failure.message, action: { label: "Try again", run: retryNow } };
  const [{ pointer, detail }] = failure.faults;
  const id = Object.entries(fields).find(([start]) => isUnder(pointer, start))?.[1];
  const text = isUnder(pointer, "/rules") ? `The rules cannot be used: ${aboutRules(pointer, detail)}` : detail;
  return { tone: "bad", text, about: id && `${id}-field` };
}

/** For an unknown option the API lists every known one, which would fill a phone. @type {(pointer: string, detail: string) => string} */
function aboutRules(pointer, detail) {
  const name = pointer.split("/")[2];
  const unknown = name && name !== "preset" && catalog().reply?.options.every((option) => option.name !== name);
  return unknown ? "they have an option that this release does not know." : detail;
}
