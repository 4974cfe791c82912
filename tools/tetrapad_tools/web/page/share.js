// The Share window: makes a link from the game on the screen, or from any code or record that is pasted in.

import * as chip from "./chip.js";
import { download } from "./download.js";
import * as links from "./links.js";
import { say } from "./words.js";

const dialog = document.getElementById("share");
const { kind, text, link, problem, copy, open, save } = dialog.querySelector("form").elements;
let texts; // by kind

async function update() {
  const typed = (texts[kind.value] = text.value);
  const wanted = kind.value === "puzzle" ? typed.trim() : typed;
  const wrong = typed.trim() ? await links.problemWith(kind.value, wanted) : "";
  if (text.value !== typed) return;
  problem.value = wrong;
  link.value = wrong ? "" : links.address(kind.value, wanted.trim() && wanted);
  copy.textContent = say("share.copy");
  copy.disabled = Boolean(wrong);
  open.disabled = save.disabled = Boolean(wrong) || !typed.trim();
}

function choose() {
  const isRecord = kind.value === "record";
  text.value = texts[kind.value];
  text.rows = isRecord ? 6 : 1;
  text.placeholder = isRecord ? say("share.paste") : "B4071";
  save.hidden = !isRecord;
  return update();
}

export async function show() {
  texts = JSON.parse((await chip.ask("shown")) ?? '{"record": "", "puzzle": ""}');
  kind.value = texts.puzzle ? "puzzle" : "record";
  await choose();
  dialog.showModal();
}

for (const radio of kind) radio.addEventListener("change", choose);
text.addEventListener("input", update);
link.addEventListener("focus", () => link.select());
copy.addEventListener("click", () => links.copy(link, copy));
open.addEventListener("click", () => {
  dialog.close();
  location.replace(link.value);
});
save.addEventListener("click", () => download("game.4rdp", text.value));
