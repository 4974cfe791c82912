"""What the console knows of whoever is playing: their initials, and the games that they have been shown."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tetrapad_console.profiles import Owner


def recall(profile: "Owner", name: str, default: "Any") -> "Any":
    return profile.console.saves.read_json(profile.name + ".json").get(name, default)


def remember(profile: "Owner", name: str, value: "Any") -> None:
    saves = profile.console.saves
    known = saves.read_json(profile.name + ".json")
    if known.get(name) != value:
        known[name] = value
        saves.write_json(profile.name + ".json", known)


def forget(profile: "Owner") -> None:
    """The next visitor finds nothing of the last."""
    storage = profile.console.saves.storage
    for name in storage.names("seen-" + profile.name) + [profile.name + ".json", profile.game_file]:
        storage.remove(name)
