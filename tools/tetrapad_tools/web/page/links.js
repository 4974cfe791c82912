// A link ends in #puzzle=CODE or #record=TEXT. Both are only ever data, which the engine's own readers check.

import * as chip from "./chip.js";
import { clearWarning, warn } from "./notice.js";
import { say } from "./words.js";

const KINDS = ["puzzle", "record"];
const MOST_CHARACTERS = 20000;

export function address(kind, text) {
  const bare = location.href.split("#")[0];
  return text ? `${bare}#${new URLSearchParams({ [kind]: text })}` : bare;
}

/** What is wrong with a puzzle code or a record, or "" if nothing is. */
export async function problemWith(kind, text) {
  if (!text.trim()) return say("link.empty");
  if (text.length > MOST_CHARACTERS) return say("link.long", MOST_CHARACTERS);
  return (await chip.ask("check", kind, text)) ?? say("link.off");
}

/** Opens what the page's address carries, and takes it out of the address so that a reload does not do it again. */
export async function follow() {
  const link = location.hash;
  if (!link) return;
  const parts = [...new URLSearchParams(link.slice(1))];
  const [kind, text] = parts[0] ?? [];
  const problem = parts.length === 1 && KINDS.includes(kind) ? await problemWith(kind, text) : say("link.unknown");
  if (problem) {
    warn(say("link.bad", problem));
  } else {
    clearWarning();
    await chip.ask("follow", kind, text);
  }
  if (location.hash === link) history.replaceState(null, "", address());
}
