"""A record's tags, and checked ways to read them. Each reader leaves the tag in its canonical spelling."""

from collections import OrderedDict

from tetrapad.errors import RecordError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


class Tags:
    def __init__(self, values: "Mapping[str, str] | None" = None) -> None:
        self.values: dict[str, str] = OrderedDict((values or {}).items())  # a MicroPython dict keeps no order

    def copy(self) -> "Tags":
        return Tags(self.values)

    def __getitem__(self, name: str) -> str:
        if name not in self.values:
            raise RecordError(f"the {name} tag is missing")
        return self.values[name]

    def __setitem__(self, name: str, value: str) -> None:
        self.values[name] = value

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def error(self, name: str, problem: str) -> RecordError:
        return RecordError(f'the {name} tag "{self.get(name)[:60]}" {problem[:300]}', name)

    def words(self, name: str) -> "list[str]":
        """The words of a tag that must be there, in lower case."""
        return self[name].replace(",", " ").replace(";", " ").lower().split()

    def choice(self, name: str, allowed: "tuple[str, ...]") -> str:
        """One of a few words. The first is the default."""
        value = self.get(name, allowed[0]).strip().lower()
        if value not in allowed:
            raise self.error(name, "must be " + ", ".join(allowed[:-1]) + " or " + allowed[-1])
        if name in self.values:
            self[name] = value
        return value

    def flag(self, name: str) -> bool:
        return self.choice(name, ("no", "yes")) == "yes"

    def number(self, name: str, least: int, most: int) -> int:
        """A whole number. The least is the default."""
        return int(self.choice(name, tuple(str(number) for number in range(least, most + 1))))
