"""A progress bar that shows only for long work, and only to a person."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tqdm import tqdm


def progress_bar(steps: Iterable[Any] | None = None, **settings: Any) -> "tqdm[Any]":
    from tqdm import tqdm  # slow to import, and every command's module is loaded at each start

    return tqdm(steps, delay=2, leave=False, disable=None, **settings)
