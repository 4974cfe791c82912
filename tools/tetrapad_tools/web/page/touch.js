// Passes on what fingers and the mouse do on the screen, in the panel's pixels. The console makes sense of it.

const PANEL = 240;
const NOTCH = 60; // of a wheel's travel. A touchpad sends it a little at a time
const RIGHT_BUTTON = 2;

const bezel = document.querySelector(".bezel"); // the hints are at the screen's very edge, so a near miss counts
const glass = document.querySelector(".glass");

function pointOf(event) {
  const { left, top, width, height } = glass.getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / height].map((part) => Math.floor(part * PANEL));
}

/** `tell(action, ...values)` hears of each call to make on the console's Touchscreen. */
export function listen(tell) {
  let pointer; // the one that is down
  let rolled = 0;

  bezel.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON || (pointer !== undefined && !event.isPrimary)) return tell("turn");
    if (event.button) return;
    pointer = event.pointerId;
    bezel.setPointerCapture(pointer);
    tell("down", ...pointOf(event), event.pointerType === "touch");
  });
  bezel.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointer) return;
    // A second button, pressed while the first is down, comes as a move.
    if (event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON) tell("turn");
    else tell("move", ...pointOf(event));
  });
  for (const [type, action] of Object.entries({ pointerup: "up", pointercancel: "cancel", lostpointercapture: "cancel" })) {
    bezel.addEventListener(type, (event) => {
      if (event.pointerId !== pointer) return;
      pointer = undefined;
      tell(action);
    });
  }
  bezel.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // zooming
      event.preventDefault();
      rolled += event.deltaMode ? Math.sign(event.deltaY) * NOTCH : event.deltaY;
      if (Math.abs(rolled) < NOTCH) return;
      tell("wheel", Math.sign(rolled));
      rolled = 0;
    },
    { passive: false },
  );
  bezel.addEventListener("contextmenu", (event) => event.preventDefault());
  // Otherwise iOS zooms on a double tap, and shows its magnifier on a long one.
  bezel.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
