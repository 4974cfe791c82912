// Runs a script on MicroPython's WebAssembly build, taking the same arguments as the Unix build:
//   node micropython_wasm.mjs micropython.mjs -X heapsize=16M SCRIPT [ARG...]
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const PROJECT_FOLDERS = ["lib", "firmware", "boards", "tools", "tests"];
const UNITS = { "": 1, K: 1 << 10, M: 1 << 20 };

const [runtime, , heapOption, script, ...args] = process.argv.slice(2);
const [, heapSize, heapUnit] = heapOption.toUpperCase().match(/=(\d+)([KM]?)$/);
const { loadMicroPython } = await import(pathToFileURL(runtime));
const python = await loadMicroPython({
  heapsize: heapSize * UNITS[heapUnit],
  pystack: 64 << 10,
  stdout: (line) => process.stdout.write(`${line}\n`),
});

// This build cannot see the host's disk, so files are copied into its memory under the same paths.
function mirror(path) {
  if (statSync(path).isDirectory()) {
    python.FS.mkdirTree(path);
    for (const name of readdirSync(path)) {
      if (name !== "__pycache__") mirror(join(path, name));
    }
  } else {
    python.FS.mkdirTree(dirname(path));
    python.FS.writeFile(path, readFileSync(path));
  }
}

for (const path of [...PROJECT_FOLDERS, dirname(script), ...args]) {
  if (path && existsSync(path)) mirror(resolve(path));
}
python.FS.chdir(process.cwd());

try {
  python.runPython(`
import sys
sys.argv[:] = ${JSON.stringify([script, ...args])}
sys.path[:] = ${JSON.stringify([dirname(script), ...process.env.MICROPYPATH.split(delimiter)])}
try:
    with open(sys.argv[0]) as file:
        exec(compile(file.read(), sys.argv[0], "exec"), {"__name__": "__main__", "__file__": sys.argv[0]})
except SystemExit as stop:
    if stop.args and stop.args[0]:
        raise
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
