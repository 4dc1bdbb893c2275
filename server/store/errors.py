"""The store's failures. Nothing outside it sees those of Redis's client."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis.exceptions import (
    NoScriptError,
    OutOfMemoryError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)


class StoreError(Exception):
    """Redis is away, full or slow. A write that raised this may still have happened."""


class CommandRefused(StoreError):
    """Redis answered with an error."""


class UnknownLua(CommandRefused):
    """Redis has restarted since it was sent the Lua script."""


class RedisFull(CommandRefused):
    """Redis has reached its `maxmemory`."""


class NotPrimary(StoreError):
    """The connection leads to a server that is no longer the primary, and must be made anew."""


def store_error(error: BaseException) -> StoreError:
    if isinstance(error, StoreError):
        return error
    if isinstance(error, ReadOnlyError):
        return NotPrimary("This Redis has become a replica.")
    if isinstance(error, OutOfMemoryError):
        return RedisFull(str(error))
    if isinstance(error, ResponseError):
        return (UnknownLua if isinstance(error, NoScriptError) else CommandRefused)(str(error))
    return StoreError(str(error) or "Redis did not answer in time.")


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise store_error(error) from None
