// One message at a time, above everything else, until it is closed.

const notice = document.getElementById("notice");

export function warn(message) {
  notice.querySelector("p").textContent = message;
  notice.hidden = false;
}

export function clearWarning() {
  notice.hidden = true;
}

notice.querySelector("button").addEventListener("click", clearWarning);
