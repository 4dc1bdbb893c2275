"""How the core's records become text, and come back."""

from typing import Generic, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

T = TypeVar("T")


class Stored(Generic[T]):
    """JSON with every field written, so that changing a default never changes what is stored."""

    def __init__(self, shape: type[T]) -> None:
        # An error must not put a seed in the log, and a cache of ids would only grow. Pydantic
        # takes such settings for a union, but not for a bare dataclass.
        config = ConfigDict(hide_input_in_errors=True, cache_strings=False)
        self._adapter = TypeAdapter(cast(type[T], shape | None), config=config)

    def dump(self, record: T) -> str:
        return self._adapter.dump_json(record).decode()

    def load(self, text: str | bytes) -> T:
        return self._adapter.validate_json(text)

    def copy(self, record: T) -> T:
        return self.load(self._adapter.dump_json(record))
