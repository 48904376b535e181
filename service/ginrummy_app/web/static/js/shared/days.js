// Days, which are stored as YYYY-MM-DD.

export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

const SHORT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });

/** As the reader's country writes it. @type {(day: string | undefined) => string} */
export const dayInWords = (day) =>
  day && !Number.isNaN(Date.parse(day)) ? SHORT.format(Date.parse(day)) : day || "No date";
