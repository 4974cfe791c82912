"""Games against a friend, played by sending links. It runs on the page's MicroPython, and none of it is on a chip."""
