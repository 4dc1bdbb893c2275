"""What each process that runs a node sets up first."""

import logging
import signal
import sys
from contextlib import suppress


def prepare_process() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("spider_race").setLevel(logging.INFO)
    if sys.platform != "win32":
        import resource

        # Closing the terminal is a polite stop too, unless `nohup` said to ignore it.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        # The usual soft limit, 1,024 files (256 on macOS), would be the limit on players.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                break


def unwind_on_signals() -> None:
    """For code that only waits, outside any event loop: it stops what it has started."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))
