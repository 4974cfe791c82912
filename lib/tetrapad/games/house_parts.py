"""The parts that a house game is built from, and the House tag that names them.

Records keep that tag, so no word of version 1 may change its meaning. A new part needs a first value that does nothing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tetrapad.tags import Tags

VERSION = "v1"
_POINTS = ("0", "1", "2", "3", "4", "5", "-5", "-4", "-3", "-2", "-1")

SCORES = ("per-piece", "per-own", "per-rival", "per-frame", "per-middle", "per-line", "per-hole")
# Each part's name and values. A part that the tag leaves out has its first value.
PARTS = (
    ("pieces", ("own", "dealt", "shared")),
    ("flip", ("no", "yes")),
    ("must", ("nothing", "piece", "own", "rival", "frame", "corner")),
    ("never", ("nothing", "piece", "own", "rival", "frame")),
) + tuple((name, _POINTS) for name in SCORES) + (
    ("end", ("all-out", "first-out", "3-rounds", "5-rounds", "10-rounds", "10-points", "20-points", "50-points")),
)  # fmt: skip
STARTER = "v1 must=piece per-rival=1"


def clashes(parts: "dict[str, str]") -> bool:
    """Whether a piece would have to touch what it may not."""
    must, never = parts["must"], parts["never"]
    return must == never != "nothing" or (never == "piece" and must in ("own", "rival"))


def read_parts(tags: "Tags") -> "dict[str, str]":
    words = tags.words("House")
    if words[:1] != [VERSION]:
        later = words and words[0][0] == "v" and words[0][1:].isdigit()
        raise tags.error("House", "is from a later tetrapad" if later else "must start with " + VERSION)
    allowed = dict(PARTS)
    parts = {}
    for word in words[1:]:
        name, _, value = word.replace("=+", "=").partition("=")
        if name not in allowed:
            raise tags.error("House", f'has "{word[:30]}": the parts are ' + ", ".join(part[0] for part in PARTS))
        if value not in allowed[name]:
            raise tags.error("House", f'has "{word[:30]}": {name} is one of ' + ", ".join(allowed[name]))
        if name in parts:
            raise tags.error("House", f"gives {name} twice")
        parts[name] = value
    for name, values in PARTS:
        parts.setdefault(name, values[0])
    if clashes(parts):
        raise tags.error("House", "makes a piece touch what it may never touch")
    return parts


def write_parts(parts: "dict[str, str]") -> str:
    return " ".join([VERSION] + [f"{name}={parts[name]}" for name, _ in PARTS if parts[name] != "0"])
