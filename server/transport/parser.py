"""A socket's bytes on their way to frames, through the sans-I/O core of `websockets`."""

import logging
from collections import deque
from typing import Final, cast

from websockets import Request, ServerProtocol, State, http11
from websockets.frames import Frame

from spider_race.server.live.frames import size_received

_SLICE: Final = 2048
"""Bytes parsed at a time, so that a flood cannot hold the loop."""

# Other programs on the same host share its cookies, which can pass the usual 8 KB. The HTTP server
# has bounded the whole request already.
http11.MAX_LINE_LENGTH = 64 * 1024

# The library's own log would hold a line for each socket, and cookies when debugging.
_SILENT: Final = logging.Logger("websockets", logging.CRITICAL)


class Parser:
    """Between messages it has nothing to remember, so a socket keeps one only while it is busy."""

    def __init__(self, state: State, largest_message: int) -> None:
        self.websocket = ServerProtocol(state=state, max_size=largest_message, logger=_SILENT)
        self.backlog = b""
        """Bytes that have been received, and not yet parsed."""
        self.frames: deque[Frame] = deque()
        self.fragments = b""
        self._unparsed = 0
        """Bytes that the library holds of a frame that is not yet whole."""

    @property
    def between_messages(self) -> bool:
        websocket = self.websocket
        unfinished = self.backlog or self.frames or self._unparsed
        return not unfinished and websocket.current_size is None and websocket.state is State.OPEN

    def parse_slice(self) -> Request | None:
        """Turn some of the backlog into frames. Returns the handshake, if that was in it."""
        data, self.backlog = self.backlog[:_SLICE], self.backlog[_SLICE:]
        self.websocket.receive_data(data)
        events = self.websocket.events_received()
        request = events.pop(0) if events and isinstance(events[0], Request) else None
        self.frames.extend(cast(list[Frame], events))
        self._unparsed += len(data) - sum(map(size_received, self.frames))
        if request:
            self._unparsed = 0  # uvicorn hands over the request and nothing after it.
        return cast(Request | None, request)
