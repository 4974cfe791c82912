"""The console's text, one module a language."""
