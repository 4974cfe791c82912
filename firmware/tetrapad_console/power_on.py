"""Which screens come first."""

from tetrapad.errors import RuleError
from tetrapad_console import events, text
from tetrapad_console.profiles import LANGUAGE
from tetrapad_console.store.saves import CURRENT, DOCTOR, JOURNAL, SETTINGS, VISITOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad_console.console import Console

_NEEDED = (events.UP, events.DOWN, events.LEFT, events.RIGHT, events.A, events.B)


def open_first_screens(console: "Console") -> None:
    hardware, navigator, profile = console.hardware, console.navigator, console.profile
    if hardware.storage.has(JOURNAL):
        from tetrapad_console.store import journal

        journal.complete(console.saves)
    for file in (CURRENT, VISITOR):
        record = console.saves.read(file)
        if record and '[Version "1"]' not in record:
            from tetrapad_console.store.library import is_later

            is_later(console.saves, file)
    note, hardware.note = hardware.note, None
    doctor = hardware.storage.has(DOCTOR)
    if note and note[0] == profile.front and not doctor:  # `Console.restart` left it, and no tool has been here since
        _, language, hardware.buzzer.volume, route, args = note
        console.use_language(language)
        navigator.start(route, *args)
        navigator.place = None
        try:
            navigator.apply()
        except RuleError as error:  # an own game's file is read again, and has changed
            navigator.home()
            navigator.push("question", "unreadable.title", str(error)[:100])
        return

    if profile.trusted:
        navigator.start(
            "home" if console.saves.settings["language"] or SETTINGS in hardware.storage.later else "welcome"
        )
    elif profile.has_game():
        _recall_language(console)
        navigator.start("visitor_menu", True)
    else:
        navigator.start("attract_title", 0)
    missing = [events.NAMES[key] for key in _NEEDED if not hardware.keys.has(key)]
    if missing:
        navigator.push("question", "keys.title", text.say("keys.words").format(", ".join(missing)))
    # At a fair, a key that is held as the power comes back is a visitor's.
    if doctor or (hardware.keys.any_down() and profile.trusted):
        console.saves.set_flag(DOCTOR, False)
        navigator.push("test_card")


def _recall_language(console: "Console") -> None:
    """Speak the language of the visitor's game. Reading it as a record would load its rules."""
    record = console.saves.read(console.profile.game_file)
    for code in text.codes():
        if '[%s "%s"]' % (LANGUAGE, code) in record:
            console.use_language(code)
