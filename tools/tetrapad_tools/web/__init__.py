"""The console in a browser. `page/` is what the browser shows, and `chip/` is what its MicroPython runs."""
