"""A Cloudflare quick tunnel, through which friends anywhere reach this machine."""

import logging
import platform
import re
import shutil
import subprocess
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Final

from spider_race.server.errors import CannotStart
from spider_race.server.hosting.child import Child

logger = logging.getLogger(__name__)

START_SECONDS = 60
# When it fails, cloudflared names the service's own host, which is no tunnel.
_ADDRESS: Final = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w./-])")
_DOWNLOADS: Final = "https://github.com/cloudflare/cloudflared/releases"


@contextmanager
def tunnel(local_url: str) -> Iterator[str]:
    """Run `cloudflared` in front of a local address, and yield the public one."""
    program = shutil.which("cloudflared")
    if not program:
        mac = platform.system() == "Darwin"
        how = "Run `brew install cloudflared`" if mac else f"Install it from {_DOWNLOADS}"
        raise CannotStart(f"--share needs the program cloudflared. {how}, and try again.")
    command = [program, "tunnel", "--no-autoupdate", "--url", local_url]
    try:
        child = Child(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        )
    except OSError as error:
        raise CannotStart(f"Cannot run {program}: {error.strerror}.") from None
    address: Future[str] = Future()
    stopping = threading.Event()
    threading.Thread(target=_read, args=(child, address, stopping), daemon=True).start()
    try:
        try:
            url = address.result(START_SECONDS)
        except TimeoutError:
            raise CannotStart(
                f"cloudflared gave no address in {START_SECONDS} s. Is this machine online?"
            ) from None
        yield url
    finally:
        stopping.set()
        child.stop()


def _read(child: Child, address: Future[str], stopping: threading.Event) -> None:
    """Reads to the end, because cloudflared would stall on a full pipe."""
    assert child.process.stdout
    last_words = "it gave no reason"
    with child.process.stdout as lines:
        for line in lines:
            last_words = "".join(filter(str.isprintable, line)).strip() or last_words
            if not address.done() and (found := _ADDRESS.search(line)):
                address.set_result(found[0])
    if not address.done():
        address.set_exception(CannotStart(f"cloudflared made no tunnel: {last_words}"))
    elif not stopping.is_set():
        logger.warning(
            "cloudflared ended, so %s no longer works. Start the server again for a new address; "
            "races are kept. Its last line: %s",
            address.result(),
            last_words,
        )
