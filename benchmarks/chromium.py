"""The machine's own Chromium, for tests, benchmarks and pictures."""

import shutil
from typing import Any, Final

# The first is the same engine without a browser's own windows, and starts much faster.
_PROGRAMS: Final = ("chromium-headless-shell", "chromium", "chromium-browser")
_FLAGS: Final = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
)


def launch_options(*flags: str) -> dict[str, Any]:
    """For Playwright's `chromium.launch`."""
    if not (program := next(filter(None, map(shutil.which, _PROGRAMS)), None)):
        raise FileNotFoundError("This needs Chromium, which scripts/test installs.")
    return {"executable_path": program, "args": [*_FLAGS, *flags]}
