// Runs a Python script in Pyodide, in the working folder: node in_pyodide.mjs SCRIPT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/folder", process.cwd());
python.FS.chdir("/folder");
python.runPython(readFileSync(process.argv[2], "utf8"));
