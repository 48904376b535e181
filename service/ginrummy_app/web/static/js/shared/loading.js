// What the static site says while its engine loads.

/** @import { Notice } from "./notices.js" */
import { engineStatus } from "./engine.js";
import { retryNow } from "./question.js";

/** @type {() => Notice | null} */
export function loadingNotice() {
  const status = engineStatus();
  switch (status?.stage) {
    case "downloading":
      return { text: `Downloading the ${status.part}…`, progress: status.share };
    case "starting":
      return { text: "Starting the engine…", progress: null };
    case "failed":
      return { tone: "bad", text: status.error.message, action: { label: "Try again", run: retryNow } };
    default:
      return null;
  }
}
