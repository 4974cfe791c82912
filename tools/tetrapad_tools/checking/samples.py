"""Prints the checksums for `tetrapad.bots.samples`, as the rules stand now."""

from tetrapad import games
from tetrapad.bots import finish, samples


def checksums() -> dict[str, int]:
    entries = [entry for entry in games.catalogue() if entry.id in samples.SAMPLES]
    return {entry.id: finish(samples.checksum(entry.load(), entry.id)) for entry in entries}


if __name__ == "__main__":
    for game_id, checksum in checksums().items():
        print(game_id, checksum)
