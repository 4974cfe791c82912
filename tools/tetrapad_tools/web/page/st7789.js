// The panel: the driver's bytes go in, and a picture comes out. It takes the board file's word for how the glass is
// mounted, and all pixels for RGB565. The simulator's model is the strict one.

const SLPIN = 0x10;
const SLPOUT = 0x11;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;

// The bits of MADCTL.
const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE = 0x20;
const BGR = 0x08;

const COLUMNS = 240;
const ROWS = 320;

const widen = (value, most) => Math.floor((value * 255) / most);
// By RGB565 value: red, green, blue and alpha, from the low byte up.
const COLOURS = new Uint32Array(0x10000).map((_, pixel) => {
  const [red, green, blue] = [widen(pixel >> 11, 31), widen((pixel >> 5) & 63, 63), widen(pixel & 31, 31)];
  return red | (green << 8) | (blue << 16) | (255 << 24);
});
const swapRedAndBlue = (pixel) => (pixel >> 11) | (pixel & 0x07e0) | ((pixel & 31) << 11);

/** Where an address lies in the memory, or -1 if outside it. */
function place(madctl, x, y) {
  const column = madctl & EXCHANGE ? y : x;
  const row = madctl & EXCHANGE ? x : y;
  if (column >= COLUMNS || row >= ROWS) return -1;
  const across = madctl & MIRROR_COLUMNS ? COLUMNS - 1 - column : column;
  return (madctl & MIRROR_ROWS ? ROWS - 1 - row : row) * COLUMNS + across;
}

export class ST7789 {
  #board;
  #glass; // for each pixel of the picture, its place in the memory
  #memory = new Uint16Array(COLUMNS * ROWS);
  #command = 0;
  #arguments = [];
  #columns = [0, 0];
  #rows = [0, 0];
  #next = [0, 0];
  #madctl = 0;
  #inverted = false;
  #awake = false;
  #on = false;
  #changed = false;

  constructor(board) {
    const { WIDTH, HEIGHT, OFFSET } = (this.#board = board);
    this.#glass = new Uint32Array(WIDTH * HEIGHT).map((_, index) =>
      place(board.MADCTL, OFFSET[0] + (index % WIDTH), OFFSET[1] + Math.floor(index / WIDTH)),
    );
  }

  command(bytes) {
    this.#changed = true;
    for (const byte of bytes) {
      this.#command = byte;
      this.#arguments = [];
      if (byte === RAMWR) this.#next = [this.#columns[0], this.#rows[0]];
      else if (byte === SLPIN || byte === SLPOUT) this.#awake = byte === SLPOUT;
      else if (byte === DISPOFF || byte === DISPON) this.#on = byte === DISPON;
      else if (byte === INVOFF || byte === INVON) this.#inverted = byte === INVON;
    }
  }

  data(bytes) {
    this.#changed = true;
    if (this.#command === RAMWR) return this.#store(bytes);
    this.#arguments.push(...bytes);
    const span = [0, 2].map((at) => (this.#arguments[at] << 8) | this.#arguments[at + 1]);
    if (this.#command === CASET) this.#columns = span;
    else if (this.#command === RASET) this.#rows = span;
    else if (this.#command === MADCTL) this.#madctl = this.#arguments[0];
  }

  /** What the glass shows, if that may have changed since the last time. */
  takePicture() {
    if (!this.#changed) return undefined;
    this.#changed = false;
    const picture = new ImageData(this.#board.WIDTH, this.#board.HEIGHT);
    if (!this.#awake || !this.#on) return picture;
    const pixels = new Uint32Array(picture.data.buffer);
    const negative = this.#inverted === this.#board.INVERT ? 0 : 0xffffff;
    const swapped = (this.#madctl ^ this.#board.MADCTL) & BGR;
    for (let index = 0; index < pixels.length; index++) {
      const pixel = this.#memory[this.#glass[index]];
      pixels[index] = COLOURS[swapped ? swapRedAndBlue(pixel) : pixel] ^ negative;
    }
    return picture;
  }

  /** Fills the window row by row, starting again at its top when it is full. */
  #store(bytes) {
    const [left, right] = this.#columns;
    const [top, bottom] = this.#rows;
    let [x, y] = this.#next;
    for (let at = 0; at + 1 < bytes.length; at += 2) {
      const index = place(this.#madctl, x, y);
      if (index >= 0) this.#memory[index] = (bytes[at] << 8) | bytes[at + 1];
      if (++x > right) {
        x = left;
        y = y < bottom ? y + 1 : top;
      }
    }
    this.#next = [x, y];
  }
}
