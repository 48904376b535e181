// Fetching the engine's large files: with their progress, checked against their hashes, and kept for the next visit.

/** @typedef {{ name: string, size: number, integrity: string }} Listed A file in `downloads.json`. */
/** @typedef {{ url: string, content: Blob }} Download */

/** A connection that has lost its signal goes silent, and may not fail for minutes. */
const SILENCE_MS = 30000;

/** @param {string} name */
export const locate = (name) => new URL(name, import.meta.url).href;

/** @type {(file: Listed) => string} */
const keyOf = ({ name, integrity }) => `${locate(name)}?${integrity}`;

/**
 * Takes each file from the cache, or else from the network.
 * @param {Listed[]} files
 * @param {Cache | undefined} cache
 * @param {(share: number) => void} onProgress Hears of each hundredth that comes from the network.
 * @returns {Promise<Download[]>}
 */
export async function download(files, cache, onProgress) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  let reported = -1;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    const percent = Math.floor((100 * received) / total);
    if (percent > reported) onProgress(percent / 100);
    reported = percent;
  }

  const downloads = [];
  for (const file of files) {
    let content = await (await cache?.match(keyOf(file)))?.blob();
    if (content) {
      received += file.size;
    } else {
      count(0);
      content = await receive(file, count);
      await verify(file, content);
      await cache?.put(keyOf(file), new Response(content)).catch(() => {}); // A full disk must not stop the engine.
    }
    downloads.push({ url: locate(file.name), content });
  }
  return downloads;
}

/** @type {(files: Listed[], cache: Cache | undefined) => Promise<boolean>} */
export async function areKept(files, cache) {
  const kept = await Promise.all(files.map((file) => cache?.match(keyOf(file))));
  return kept.every(Boolean);
}

/** @type {(file: Listed, onBytes: (bytes: number) => void) => Promise<Blob>} */
async function receive(file, onBytes) {
  const abandon = new AbortController();
  const watchForSilence = () => setTimeout(() => abandon.abort(), SILENCE_MS);
  let timer = watchForSilence();
  try {
    const response = await fetch(locate(file.name), { cache: "no-cache", signal: abandon.signal });
    if (!response.ok || !response.body) throw new Error(`${file.name} got status ${response.status}.`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = watchForSilence();
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
    return new Blob(pieces);
  } finally {
    clearTimeout(timer);
  }
}

/** Over plain HTTP a browser offers no hashing, and so only the size is checked. @type {(file: Listed, content: Blob) => Promise<void>} */
async function verify({ name, size, integrity }, content) {
  const intact = content.size === size && (!isSecureContext || (await hashOf(content)) === integrity);
  if (!intact) throw new Error(`${name} is cut short, or is from another release.`);
}

/** @param {Blob} content */
async function hashOf(content) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
