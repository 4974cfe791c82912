// The console's saves folder, kept in localStorage: one item a file, in base64.

import { warn } from "./notice.js";
import { say } from "./words.js";

const PREFIX = "tetrapad/1/"; // the number is this format's version
const BASE64 = /^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;

// What the browser has refused to keep, so that it lasts at least as long as the page.
const refused = new Map();

/** Every file, by its path within the folder. */
export function all() {
  const files = new Map();
  try {
    for (const [key, base64] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX) && BASE64.test(base64)) files.set(key.slice(PREFIX.length), base64);
    }
  } catch {
    warn(say("unsaved"));
  }
  return Object.fromEntries([...new Map([...files, ...refused])].filter(([, base64]) => base64 !== undefined));
}

/** Keeps a file, or with no contents removes it. */
export function store(path, base64) {
  try {
    // While something is unsaved, it may be what replaces this file, as a finished game replaces the current one.
    if (base64 === undefined && refused.size) return void refused.set(path, base64);
    if (base64 === undefined) localStorage.removeItem(PREFIX + path);
    else localStorage.setItem(PREFIX + path, base64);
    refused.delete(path);
  } catch {
    refused.set(path, base64);
    warn(say("unsaved"));
  }
}

export function onChangeInAnotherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
}
