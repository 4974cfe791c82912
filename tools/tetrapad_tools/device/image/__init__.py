"""The image: all compiled modules in one file, linked so that a Pico runs them from flash. See docs/image.md."""
