"""What the console keeps between one power-on and the next. Nothing here knows of a screen."""
