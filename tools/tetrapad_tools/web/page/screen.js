// Shows the panel's picture, or words in its place while the console is off.

const canvas = document.getElementById("screen");
const cover = document.getElementById("cover");
const glass = document.createElement("canvas");

// Whole pixels are blown up to just over the size shown, and the browser smooths the rest: sharp, and all alike.
function draw() {
  const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / glass.width));
  if (canvas.width !== glass.width * scale) [canvas.width, canvas.height] = [glass.width * scale, glass.height * scale];
  const pen = canvas.getContext("2d", { alpha: false });
  pen.imageSmoothingEnabled = false;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(glass, 0, 0, canvas.width, canvas.height);
}

export function show(picture) {
  if (glass.width !== picture.width) [glass.width, glass.height] = [picture.width, picture.height];
  glass.getContext("2d").putImageData(picture, 0, 0);
  draw();
  cover.hidden = true;
}

export function showWords(words) {
  cover.textContent = words;
  cover.hidden = false;
}

/** `duty` is the backlight's, from 0 to 1. The eye sees about its square root. */
export function light(duty) {
  canvas.style.opacity = Math.sqrt(duty);
}

new ResizeObserver(() => cover.hidden && draw()).observe(canvas);
