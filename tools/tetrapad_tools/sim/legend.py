"""The strip under the screen that says which keys to use."""

from collections.abc import Collection

import pygame

# The console's key, what we call it, and what works it on the keyboard.
ENTRIES = (
    ("up", "Move", ("arrows",)),
    ("a", "A", ("A", "Enter")),
    ("b", "B", ("B", "Esc")),
    ("x", "X", ("X",)),
    ("y", "Y", ("Y",)),
    ("press", "Stick press", ("C",)),
)
BACKGROUND = (24, 25, 30)
LABEL = (240, 240, 245)
CAP = (58, 60, 70)
CAP_TEXT = (200, 203, 214)
FONT_SIZE = 20
CAP_HEIGHT = 20
PADDING = 6
GAP = 20


def draw(keys: Collection[str], width: int) -> pygame.Surface:
    """The legend for a board with these keys, in as many centred rows as it takes."""
    font = pygame.font.Font(None, FONT_SIZE)
    rows: list[list[pygame.Surface]] = [[]]
    for entry in [_entry(font, label, caps) for key, label, caps in ENTRIES if key in keys]:
        if rows[-1] and _width([*rows[-1], entry], GAP) > width - 2 * PADDING:
            rows.append([])
        rows[-1].append(entry)
    legend = _blank(width, len(rows) * (CAP_HEIGHT + PADDING) + PADDING)
    for number, row in enumerate(rows):
        line = _side_by_side(row, GAP)
        legend.blit(line, line.get_rect(centerx=width // 2, top=PADDING + number * (CAP_HEIGHT + PADDING)))
    return legend


def _entry(font: pygame.font.Font, label: str, caps: tuple[str, ...]) -> pygame.Surface:
    return _side_by_side([font.render(f"{label}:", True, LABEL), *(_cap(font, cap) for cap in caps)], PADDING)


def _cap(font: pygame.font.Font, name: str) -> pygame.Surface:
    text = font.render(name, True, CAP_TEXT)
    cap = _blank(text.get_width() + 2 * PADDING, CAP_HEIGHT)
    pygame.draw.rect(cap, CAP, cap.get_rect(), border_radius=4)
    cap.blit(text, text.get_rect(center=cap.get_rect().center))
    return cap


def _side_by_side(parts: list[pygame.Surface], gap: int) -> pygame.Surface:
    line = _blank(_width(parts, gap), CAP_HEIGHT)
    x = 0
    for part in parts:
        x = line.blit(part, part.get_rect(left=x, centery=CAP_HEIGHT // 2)).right + gap
    return line


def _width(parts: list[pygame.Surface], gap: int) -> int:
    return sum(part.get_width() + gap for part in parts) - gap


def _blank(width: int, height: int) -> pygame.Surface:
    surface = pygame.Surface((width, height))
    surface.fill(BACKGROUND)
    return surface
