// The panel: the driver's bytes go in, and a picture comes out. It takes the board's MADCTL as upright, and its
// pixels as RGB565. The simulator's model is the strict one.

const SLPIN = 0x10;
const SLPOUT = 0x11;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const RAMWRC = 0x3c;

const widen = (value, most) => Math.floor((value * 255) / most);
// By RGB565 value: red, green, blue and alpha, from the low byte up.
const COLOURS = new Uint32Array(0x10000).map(
  (_, pixel) => widen(pixel >> 11, 31) | (widen((pixel >> 5) & 63, 63) << 8) | (widen(pixel & 31, 31) << 16) | (255 << 24),
);

export class ST7789 {
  #width;
  #height;
  #offset;
  #pixels;
  #command = 0;
  #arguments = [];
  #columns = [0, 0];
  #rows = [0, 0];
  #x = 0;
  #y = 0;
  #awake = false;
  #on = false;
  #changed = false;

  constructor(board) {
    this.#width = board.WIDTH;
    this.#height = board.HEIGHT;
    this.#offset = board.OFFSET;
    this.#pixels = new Uint32Array(this.#width * this.#height);
  }

  command(bytes) {
    for (const byte of bytes) {
      this.#command = byte;
      this.#arguments = [];
      this.#changed = true;
      if (byte === RAMWR) [this.#x, this.#y] = [this.#columns[0], this.#rows[0]];
      else if (byte === SLPIN || byte === SLPOUT) this.#awake = byte === SLPOUT;
      else if (byte === DISPOFF || byte === DISPON) this.#on = byte === DISPON;
    }
  }

  data(bytes) {
    if (this.#command === RAMWR || this.#command === RAMWRC) this.#store(bytes);
    else if (this.#arguments.push(...bytes) < 4) return;
    else if (this.#command === CASET) this.#columns = this.#span(this.#offset[0]);
    else if (this.#command === RASET) this.#rows = this.#span(this.#offset[1]);
  }

  /** What the glass shows, if that may have changed since the last time. */
  takePicture() {
    if (!this.#changed) return undefined;
    this.#changed = false;
    const picture = new ImageData(this.#width, this.#height);
    if (this.#awake && this.#on) new Uint32Array(picture.data.buffer).set(this.#pixels);
    return picture;
  }

  #span(offset) {
    const bytes = this.#arguments;
    return [0, 2].map((at) => ((bytes[at] << 8) | bytes[at + 1]) - offset);
  }

  /** Fills the window row by row, starting again at its top when it is full. */
  #store(bytes) {
    const [left, right] = this.#columns;
    const [top, bottom] = this.#rows;
    const width = this.#width;
    const pixels = this.#pixels;
    let x = this.#x;
    let y = this.#y;
    for (let at = 0; at + 1 < bytes.length; at += 2) {
      if (x >= 0 && x < width) pixels[y * width + x] = COLOURS[(bytes[at] << 8) | bytes[at + 1]];
      if (++x > right) {
        x = left;
        y = y < bottom ? y + 1 : top;
      }
    }
    this.#x = x;
    this.#y = y;
    this.#changed = true;
  }
}
