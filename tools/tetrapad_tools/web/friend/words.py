"""What the console's screen says in a match: English, then Traditional Chinese, which is model-written."""

from tetrapad_console import text

PHRASES = {
    "friend": ("Friend", "朋友"),
    "moved": ("Your friend's move", "朋友的這一步"),
    "waiting": ("Send the link, and wait", "傳出連結，等朋友回覆"),
    "send": ("Send link", "傳連結"),
    "again": ("Play a friend", "和朋友對戰"),
    "leave": ("The game stays under Friend", "這一局會留在「朋友」裡"),
}


def phrase(name: str) -> str:
    return PHRASES[name][text.current.code.startswith("zh")]
