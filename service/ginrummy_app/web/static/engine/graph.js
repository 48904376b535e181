// Running the photo's graph in the worker, as `photos/graph.py` does on a server.

/** @import * as Onnx from "onnxruntime-web" */
/** @import { Download } from "./downloads.js" */

const SIDE = 2000;

/** @type {Promise<{ onnx: typeof Onnx, session: Onnx.InferenceSession }> | undefined} */
let loaded;

/** @param {{ script: string, files: Download[] }} reader The files are the runtime and the graph. */
async function load({ script, files }) {
  /** @type {typeof Onnx} */
  const onnx = await import(script);
  const [wasmBinary, graph] = await Promise.all(files.map(({ content }) => content.arrayBuffer()));
  Object.assign(onnx.env.wasm, { wasmBinary, numThreads: 1 });
  return { onnx, session: await onnx.InferenceSession.create(graph) };
}

/** Null if it is no image. @type {(reader: Parameters<typeof load>[0], file: Blob) => Promise<object | null>} */
export async function placesIn(reader, file) {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  const scale = SIDE / Math.max(photo.width, photo.height);
  const [width, height] = [photo.width, photo.height].map((side) => Math.max(Math.round(side * scale), SIDE / 8));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, 0, 0, width, height);
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);

  loaded ??= load(reader);
  const { onnx, session } = await loaded;
  const { places } = await session.run({ photo: new onnx.Tensor("uint8", pixels, [height, width, 4]) });
  const [[rows, columns], figures] = [places.dims, Array.from(/** @type {Float32Array} */ (places.data))];
  return {
    places: Array.from({ length: rows }, (_, row) => figures.slice(row * columns, (row + 1) * columns)),
    width,
    height,
  };
}
