"""What is said to someone who plays by touch: English, then Traditional Chinese, which is model-written."""

from tetrapad_console import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PHRASES = {
    "again": ("Tap again to confirm", "再點一下確定"),
    "off": ("Off the board", "不在盤面上"),
    "back": ("Off the board: put back", "不在盤面上，已放回"),
}
# In place of the console's phrases that name keys.
REWORDED = {
    "key.hold": ("Put back", "放回"),
    "attract.press": ("Tap to play", "點一下開始"),
    "idle.words": ("Tap to go on", "點一下繼續"),
    "controls.tray": (
        "Drag a piece from the tray, and let go to place it. Drag a placed piece to lift it.",
        "把拼塊拖到盤面上，放開就會放置。拖動放好的拼塊，就能把它拿起來。",
    ),
    "controls.board": (
        "Tap a piece to take it, and tap again to turn it. Drag it off the board to put it back.",
        "點一下拼塊可以拿取，再點一下就會旋轉。拖到盤面外可以放回去。",
    ),
    "controls.extra": (
        "Each of the keys that are named on the screen can be tapped.",
        "畫面上的按鍵提示都可以直接點。",
    ),
    "idea.2": (
        "These pieces fit only if you turn them. Tap one, then tap again until it suits the gap.",
        "這些拼塊要旋轉才放得進去。先點一下拿取，再點到方向合適為止。",
    ),
    "idea.3": (
        "Someone made a wrong start. Drag a piece to lift it, and find it a better place.",
        "有人一開始就放錯了。拖動拼塊把它拿起來，換個更好的位置。",
    ),
    "idea.9": (
        "Pieces of one colour may not share an edge. Corners may touch. Tap Colour for another.",
        "同色的拼塊不能邊靠邊，角碰角沒關係。點「顏色」可以換色。",
    ),
    "lesson.a2.pile": ("You both play from one pile. Tap the first, and again.", "兩人共用一堆。點第一堆，再點一下。"),
    "lessons.controls.end": (
        "That is all there is to it. In a game, tap Menu for a hint, or to undo.",
        "就是這麼簡單。遊戲中點「選單」，可以看提示或復原。",
    ),
    "lesson.go_on": ("Tap to go on", "點一下繼續"),
    "lesson.hold": ("Drag it off first", "請先拖到盤面外"),
    "lesson.put_back": ("Drag the piece off the board to put it back in the tray.", "把拼塊拖到盤面外，就能放回去。"),
    "guide.goal": ("Fill the board! Drag the square piece to the outline.", "把盤面填滿！先把正方形的拼塊拖到框線上。"),
    "guide.choose": ("Tap the piece with the outline's shape.", "點一下和框線同形狀的拼塊。"),
    "guide.take": ("Tap the piece with the outline's shape.", "點一下和框線同形狀的拼塊。"),
    "guide.turn": ("Tap to turn it until it matches the outline.", "點一下就會旋轉，轉到和框線一樣。"),
    "guide.move": ("Drag it onto the outline.", "把它拖到框線上。"),
    "guide.place": ("Let go to place it, or tap Place below.", "放開就會放置，也可以點下面的「放置」。"),
    "guide.put_back": ("Not that one. Drag it off the board.", "不是這塊。把它拖到盤面外。"),
    "guide.up": ("The long piece is in the way. Drag it to lift it.", "長條擋住了。拖動它，把它拿起來。"),
    "guide.point": ("Drag the long piece to lift it.", "拖動長條，把它拿起來。"),
    "guide.lift": ("Drag it to lift it.", "拖動它，把它拿起來。"),
    "guide.tray": ("Tap a piece in the tray.", "點一下還沒放的拼塊。"),
}
CODES = ("en", "zh_tw")


def phrase(name: str) -> str:
    return PHRASES[name][CODES.index(text.current.code) if text.current.code in CODES else 0]


class Reworded:
    """Takes the place of the console's language."""

    def __init__(self, language: "Any") -> None:
        self.language = language
        self.code = language.code
        self.close = language.close

    def say(self, key: str) -> str:
        if key in REWORDED and self.code in CODES:
            return REWORDED[key][CODES.index(self.code)]
        return str(self.language.say(key))


def reword(screen: "Any", wanted: bool) -> None:
    """Speak of taps and drags, or of keys again."""
    language: Any = text.current
    if wanted == isinstance(language, Reworded):
        return
    language = Reworded(language) if wanted else language.language
    text.current = language
    for widget in screen.widgets:
        widget.translate()
    if hasattr(screen, "teacher"):
        words, screen.teacher.words = screen.teacher.words, ""
        screen.teacher.show(words)
