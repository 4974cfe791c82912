// A link ends in #puzzle=CODE, #record=TEXT or #friend=MATCH. All are only ever data, which the engine's own readers check.

import * as chip from "./chip.js";
import { clearWarning, warn } from "./notice.js";
import { say } from "./words.js";

const KINDS = ["puzzle", "record"];
const MOST_CHARACTERS = 20000;

export function address(kind, text) {
  const bare = location.href.split("#")[0];
  return text ? `${bare}#${new URLSearchParams({ [kind]: text })}` : bare;
}

/** Copies the link in a field, and has the button say so. */
export function copy(field, button) {
  field.select();
  // navigator.clipboard needs HTTPS, which a classroom's own server lacks.
  if (document.execCommand("copy")) button.textContent = say("share.copied");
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
  if (parts.length === 1 && kind === "friend") await joinFriend(text);
  else await open(kind, text, parts.length === 1 && KINDS.includes(kind));
  if (location.hash === link) history.replaceState(null, "", address());
}

async function open(kind, text, known) {
  const problem = known ? await problemWith(kind, text) : say("link.unknown");
  if (problem) return warn(say("link.bad", problem));
  clearWarning();
  await chip.ask("follow", kind, text);
}

async function joinFriend(text) {
  document.querySelector("dialog[open]")?.close(); // it would hide the board, or the message
  if (text.length > MOST_CHARACTERS) return warn(say("refused.damaged"));
  const answer = await chip.ask("friend", "receive", JSON.stringify([text]));
  if (!answer) return warn(say("link.bad", say("link.off")));
  const { refused, unchecked } = JSON.parse(answer);
  if (refused) warn(say(`refused.${refused}`));
  else if (unchecked) warn(say("friend.unchecked"));
  else clearWarning();
}
