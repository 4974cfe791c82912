// The chip: MicroPython and the firmware, away from the page. If a pupil's code never returns, the page lives on.

import { fromBase64, toBase64 } from "./bytes.js";
import { loadMicroPython } from "./micropython.js";
import { ST7789 } from "./st7789.js";

const SAVES = "/saves";
const IDLE_MS = 10; // between ticks: one beat of a tune
const ALIVE_MS = 250;
const STEADY_MS = 30; // the firmware takes two edges closer than this for bounce
const MOST_LINES = 200; // printed in one tick
const STORAGE_CHARACTERS = 2_500_000; // localStorage holds about 5 MB, and a character may take two bytes

const tell = (type, value, transfer) => postMessage({ type, value }, transfer);

let python, board, panel, page, machine, time;
let timer, paused;
let lastAlive = 0;
let lines = 0;
let saved; // what the page has been told of the saves: base64, by path
let savesTouched = false;
const lastEdges = new Map();
const held = new Set(); // keys

function print(line) {
  if (++lines <= MOST_LINES) tell("print", line);
}

function pwm(pin, hz, duty) {
  if (pin === board.BUZZER) tell("tone", { hz, duty: duty / 0xffff });
  else if (pin === board.BACKLIGHT) tell("light", duty / 0xffff);
}

function writeFile(path, base64) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
  python.FS.writeFile(path, fromBase64(base64));
}

/** Makes a file that hands whatever is written to it to `receive`. */
function addDevice(path, receive) {
  const { FS } = python;
  const device = FS.makedev(77, Object.keys(FS.devices).length);
  FS.registerDevice(device, {
    write(stream, memory, start, length) {
      receive(new Uint8Array(memory.buffer, memory.byteOffset + start, length));
      return length;
    },
  });
  FS.mkdev(path, device);
}

function watchSaves() {
  const { FS } = python;
  for (const name of ["close", "rename", "unlink"]) {
    const original = FS[name];
    FS[name] = (file, ...rest) => {
      savesTouched ||= (file.path ?? file).startsWith(SAVES);
      return original(file, ...rest);
    };
  }
}

function readSaves(folder = SAVES, found = {}) {
  const { FS } = python;
  for (const name of FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) readSaves(path, found);
    else found[path.slice(SAVES.length + 1)] = toBase64(FS.readFile(path));
  }
  return found;
}

/** In base64, four characters hold three bytes. */
function freeBytes() {
  const used = Object.entries(saved).reduce((sum, [path, base64]) => sum + path.length + base64.length, 0);
  return Math.max(0, Math.floor(((STORAGE_CHARACTERS - used) * 3) / 4));
}

/** Tells the page of each file that has changed, and then of each that has gone. */
function reportSaves() {
  const now = readSaves();
  const paths = new Set([...Object.keys(now), ...Object.keys(saved)]);
  const changes = [...paths].filter((path) => now[path] !== saved[path]).map((path) => [path, now[path]]);
  if (changes.length) tell("saves", changes);
  saved = now;
  savesTouched = false;
}

function tick() {
  clearTimeout(timer);
  lines = 0;
  const busy = page.tick();
  const picture = panel.takePicture();
  if (picture) tell("picture", picture, [picture.data.buffer]);
  if (savesTouched) reportSaves();
  if (performance.now() - lastAlive > ALIVE_MS) {
    lastAlive = performance.now();
    tell("alive");
  }
  if (!paused) timer = setTimeout(tick, busy ? 0 : IDLE_MS);
}

const requests = {
  async load() {
    const url = new URL("micropython.wasm", import.meta.url).href;
    let firmware;
    [python, firmware] = await Promise.all([
      loadMicroPython({ url, heapsize: 4 << 20, pystack: 16 << 10, stdout: print, stderr: print }),
      fetch("firmware.json").then((response) => response.json()),
    ]);
    self.python = python; // for the browser's developer tools
    board = firmware.board;
    panel = new ST7789(board);
    python.registerJsModule("wires", { pwm, freeBytes, showFriend: (key) => tell("friend", key) });
    addDevice("/dev/panel-command", (bytes) => panel.command(bytes));
    addDevice("/dev/panel-data", (bytes) => panel.data(bytes));
    for (const [path, base64] of Object.entries(firmware.files)) writeFile(`/${path}`, base64);
  },

  start(files, language, byTouch) {
    python.FS.mkdir(SAVES);
    for (const [path, base64] of Object.entries(files)) writeFile(`${SAVES}/${path}`, base64);
    saved = files;
    watchSaves();
    [time, machine, page] = ["time", "machine", "page"].map(python.pyimport);
    page.begin(language, byTouch);
  },

  key(name, down) {
    if (down ? paused : !held.delete(name)) return;
    if (down) held.add(name);
    // A quick tap is stretched by moving the clock on, so that nothing has to wait for it.
    const since = time.ticks_diff(time.ticks_ms(), lastEdges.get(name) ?? 0);
    if (since >= 0 && since < STEADY_MS) time.sleep_ms(STEADY_MS - since);
    machine.drive(board.KEYS[name], down ? 0 : 1);
    lastEdges.set(name, time.ticks_ms());
  },

  touch(action, ...values) {
    if (paused) page.touch("cancel");
    else page.touch(action, ...values);
  },

  pause(wanted) {
    paused = wanted;
    time.stand_still(paused);
  },

  /** Changes a file among the saves, or removes it. The page has stored the change already. */
  file(path, base64) {
    if (base64 !== undefined) writeFile(`${SAVES}/${path}`, base64);
    else if (path in saved) python.FS.unlink(`${SAVES}/${path}`);
    saved = readSaves();
  },

  ask: (name, ...words) => page[name](...words),
};

onmessage = async ({ data: { id, name, values } }) => {
  try {
    tell("answer", { id, answer: await requests[name](...values) });
    if (page) tick();
  } catch (error) {
    tell(page || name === "start" ? "crash" : "unloaded", error.message);
  }
};

// What a tick throws when the timer, and not a request, began it.
addEventListener("error", (event) => {
  event.preventDefault();
  tell("crash", event.error?.message ?? event.message);
});
