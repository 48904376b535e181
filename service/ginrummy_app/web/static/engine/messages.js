// Calling the worker's methods by message.

/** @import { Download } from "./downloads.js" */

/** @typedef {{ status: number, json: string }} Answer */
/**
 * @typedef {object} Methods
 * @property {(archives: Download[]) => Promise<void>} install
 * @property {(path: string, body: string) => Promise<Answer>} answer
 * @property {(reader: { script: string, files: Download[] }, photo: Blob) => Promise<Answer>} see
 */

/**
 * Starts a worker. Any error in it may have left Python broken, so it then stops, and every call fails.
 * @param {string} pyodideFolder
 * @param {Download[]} downloads Pyodide's files, and the archives to install.
 * @returns {Promise<Methods>}
 */
export async function startWorker(pyodideFolder, downloads) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, { resolve(result: any): void, reject(error: Error): void }>} */
  const waiting = new Map();
  let lastId = 0;
  /** @type {Error | undefined} */
  let failure;

  /** @param {string} reason */
  function stop(reason) {
    failure = new Error(reason);
    worker.terminate();
    for (const { reject } of waiting.values()) reject(failure);
  }

  worker.onerror = (event) => stop(event.message ?? "worker.js could not be loaded.");
  worker.onmessage = ({ data: { id, result, error } }) => {
    if (error) return stop(error);
    waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };

  /** @type {(method: "start" | keyof Methods, ...args: unknown[]) => Promise<any>} */
  async function call(method, ...args) {
    if (failure) throw failure;
    const id = ++lastId;
    worker.postMessage({ id, method, args });
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  }

  await call("start", pyodideFolder, downloads);
  return {
    install: (archives) => call("install", archives),
    answer: (path, body) => call("answer", path, body),
    see: (reader, photo) => call("see", reader, photo),
  };
}
