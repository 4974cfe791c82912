// The console's saves folder, kept in localStorage: one item a file, in base64.

import { warn } from "./notice.js";
import { say } from "./words.js";

const PREFIX = "tetrapad/1/"; // the number is this format's version
const BASE64 = /^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;

const listeners = [];
let known = read(); // what was stored when this tab last looked
// Changes that the browser has refused, in batches. They last as long as the page, and are tried again.
let refused = [];
let askedToPersist = false;

function read() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(ours.map(([key, base64]) => [key.slice(PREFIX.length), base64]));
  } catch {
    warn(say("unsaved"));
    return new Map();
  }
}

/** Every file, by its path within the folder. */
export function all() {
  const files = new Map([...known].filter(([, base64]) => BASE64.test(base64)));
  for (const batch of refused) batch.forEach((base64, path) => files.set(path, base64));
  return Object.fromEntries([...files].filter(([, base64]) => base64 !== undefined));
}

/** Makes a list of changes, each [path, base64], or [path] to remove a file. False if another tab was first. */
export function store(changes) {
  if (noticeOtherTabs()) return false;
  const batch = new Map(changes);
  // Whatever was waiting for one of these files now waits, or succeeds, together with this batch.
  const overlaps = (old) => [...old.keys()].some((path) => batch.has(path));
  const joined = new Map([...refused.filter(overlaps).flatMap((old) => [...old]), ...batch]);
  // The new batch goes first, as it may be a deletion that makes room.
  refused = [joined, ...refused.filter((old) => !overlaps(old))].filter((each) => !write(each));
  if (refused.length) warn(say("unsaved"));
  // Otherwise a browser may clear the saves when its disk runs low.
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
  return true;
}

/** All of a batch or none of it, since one file may replace another, as a finished game replaces the current one. */
function write(batch) {
  const before = new Map(known);
  const done = [];
  try {
    for (const [path, base64] of batch) {
      setItem(path, base64);
      done.push(path);
    }
    return true;
  } catch {
    for (const path of done.reverse()) setItem(path, before.get(path));
    return false;
  }
}

function setItem(path, base64) {
  if (base64 === undefined) {
    localStorage.removeItem(PREFIX + path);
    known.delete(path);
  } else {
    localStorage.setItem(PREFIX + path, base64);
    known.set(path, base64);
  }
}

/** A tab that was asleep hears no event, so this is also asked before each change. */
export function noticeOtherTabs() {
  const now = read();
  const changed = [...now.keys(), ...known.keys()].filter((path) => now.get(path) !== known.get(path));
  if (!changed.length) return false;
  known = now;
  for (const batch of refused) changed.forEach((path) => batch.delete(path)); // theirs is the later
  for (const listener of listeners) listener();
  return true;
}

export function onChangeInAnotherTab(listener) {
  listeners.push(listener);
}

addEventListener("storage", noticeOtherTabs);
addEventListener("pageshow", noticeOtherTabs);
addEventListener("beforeunload", (event) => refused.length && event.preventDefault());
