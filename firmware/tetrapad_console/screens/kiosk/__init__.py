"""Kiosk mode: the attract loop, and the menus of the visitor and of the owner."""
