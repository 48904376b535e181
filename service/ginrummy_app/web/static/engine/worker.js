// The web worker that runs the Python engine in Pyodide. `messages.js` calls its methods.

/** @import { PyodideAPI } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */
/** @import { Download } from "./downloads.js" */
/** @import { Methods } from "./messages.js" */

import { placesIn } from "./graph.js";

/** @type {PyodideAPI} */
let python;
/** `respond` in `in_browser.py`. @type {(path: string, body: string) => PyProxy} */
let respond;

/** @type {Methods & { start(pyodideFolder: string, downloads: Download[]): Promise<void> }} */
const methods = {
  async start(pyodideFolder, downloads) {
    const contents = new Map(downloads.map(({ url, content }) => [url, content]));
    // Pyodide fetches its own files. This hands it those that are downloaded and checked, and keeps it off the network.
    self.fetch = async (url) => new Response(contents.get(String(url)), { headers: mediaType(String(url)) });
    // Where WebAssembly is forbidden or too old, Pyodide would wait for ever. This fails instead.
    await WebAssembly.compileStreaming(fetch(`${pyodideFolder}pyodide.asm.wasm`));

    const [loader, runtime] = await Promise.all([
      import(`${pyodideFolder}pyodide.js`),
      import(`${pyodideFolder}pyodide.asm.js`),
    ]);
    python = await loader.loadPyodide({ indexURL: pyodideFolder, createPyodideModule: runtime.default });
    await methods.install(downloads.filter(({ url }) => !url.startsWith(pyodideFolder)));
    respond = python.pyimport("ginrummy_app.in_browser.respond");
  },

  async install(archives) {
    const extractDir = python.pyimport("sysconfig").get_path("purelib");
    for (const { content } of archives) python.unpackArchive(await content.arrayBuffer(), "zip", { extractDir });
    python.pyimport("importlib").invalidate_caches();
  },

  async answer(path, body) {
    const tuple = respond(path, body);
    const [status, json] = tuple.toJs();
    tuple.destroy();
    return { status, json };
  },

  async see(reader, photo) {
    return methods.answer("/v1/photo", JSON.stringify(await placesIn(reader, photo)));
  },
};

/** @param {string} url */
const mediaType = (url) => ({
  "Content-Type": url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream",
});

self.onmessage = async ({ data: { id, method, args } }) => {
  try {
    postMessage({ id, result: await Reflect.get(methods, method)(...args) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
