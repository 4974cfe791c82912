// The Friend window: the games that are played by sending links, a form for a new one, and the link to send.

import * as chip from "./chip.js";
import * as links from "./links.js";
import { clearWarning, warn } from "./notice.js";
import { say } from "./words.js";

const dialog = document.getElementById("friend");
const form = dialog.querySelector("form");
const { game, starter, called, name, link, pasted, send, copy, begin, add } = form.elements;
const part = (id) => document.getElementById(`friend-${id}`);
const ORDER = ["yours", "theirs"]; // of the list, and then the finished games
let games = [];
let current; // the match whose link is on show

/** Calls a method in desk.py. */
async function desk(method, ...values) {
  return JSON.parse((await chip.ask("friend", method, JSON.stringify(values))) ?? "null");
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function turnTo(view) {
  for (const id of ["list", "new", "send"]) part(id).hidden = id !== view;
  if (!dialog.open) dialog.showModal();
}

function titleOf(match) {
  const title = games.find(({ id }) => id === match.game)?.title ?? match.game;
  return match.name ? `${match.name} · ${title}` : title;
}

function row(match) {
  const button = (properties, action, ...children) =>
    make("button", { type: "button", onclick: action, ...properties }, ...children);
  const open = async () => {
    dialog.close();
    if (await desk("open", match.key)) warn(say("friend.unplayable"));
    else clearWarning();
  };
  const remove = async () => {
    if (ORDER.includes(match.state) && !confirm(say("friend.sure", titleOf(match)))) return;
    await desk("remove", match.key);
    await show();
  };
  const state = `${say(`friend.${match.state}`)} · ${say("friend.moves", match.moves)}`;
  return make(
    "li",
    { className: match.state },
    button({ className: "match" }, open, make("b", {}, titleOf(match)), make("small", {}, state)),
    button({ className: "again", hidden: !match.send }, () => show(match.key), say("share.link")),
    button({ className: "close", ariaLabel: say("friend.remove") }, remove, "×"),
  );
}

function showList(matches) {
  const rank = ({ state }) => (ORDER.includes(state) ? ORDER.indexOf(state) : ORDER.length);
  part("matches").replaceChildren(...matches.sort((one, other) => rank(one) - rank(other)).map(row));
  pasted.value = "";
  turnTo("list");
}

function showForm() {
  game.replaceChildren(...games.map(({ id, title }) => new Option(title, id)));
  called.value = "";
  showOptions();
  turnTo("new");
  game.focus();
}

function showOptions() {
  const { summary, options } = games[game.selectedIndex];
  part("summary").textContent = summary;
  const select = (values) => make("select", {}, ...values.map(([value, words]) => new Option(words, value)));
  part("options").replaceChildren(...options.map(([label, values]) => make("label", {}, label, select(values))));
}

function showLink(match, text) {
  current = match;
  part("about").textContent = say(match.state === "theirs" ? "friend.send_turn" : "friend.send_end");
  name.value = match.name;
  link.value = links.address("friend", text);
  copy.textContent = say("share.copy");
  send.hidden = !navigator.share;
  copy.classList.toggle("primary", send.hidden);
  turnTo("send");
  (send.hidden ? copy : send).focus();
}

/** Opens the window at a match's link, if there is one to send, and otherwise at the list. */
export async function show(key) {
  games = (await desk("games")) ?? [];
  const matches = await desk("matches");
  if (!matches) return; // the console has stopped
  const match = matches.find((each) => each.key === key);
  const text = match && (await desk("link", key));
  if (text) showLink(match, text);
  else showList(matches);
}

add.addEventListener("click", showForm);
game.addEventListener("change", showOptions);
begin.addEventListener("click", async () => {
  const settings = [...part("options").querySelectorAll("select")].map(({ value }) => value);
  dialog.close();
  clearWarning();
  await desk("start", game.value, settings, starter.value === "me", called.value.trim());
});
name.addEventListener("input", () => desk("rename", current.key, name.value.trim()));
link.addEventListener("focus", () => link.select());
copy.addEventListener("click", () => links.copy(link, copy));
// Closing the phone's list of chats without choosing one is an error too.
send.addEventListener("click", () => navigator.share({ url: link.value }).then(() => dialog.close(), console.info));
// A chat may open links in a browser of its own, which has none of this one's games.
pasted.addEventListener("input", () => {
  const found = pasted.value.match(/#friend=[\w.-]+/);
  if (found) location.replace(found[0]);
});
form.addEventListener("keydown", (event) => {
  // Enter in a field would otherwise press the form's first button, which closes it.
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  if (part("new").hidden) event.target.blur();
  else begin.click();
});
chip.on("friend", show);
