"""Everything an operator can set. Each field is also a `SPIDER_RACE_*` variable."""

from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from spider_race.engine.standings import MOST_MOVES

Port = Annotated[int, Field(ge=0, le=65535)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SPIDER_RACE_",
        env_ignore_empty=True,
        use_attribute_docstrings=True,
        str_strip_whitespace=True,
    )

    host: str = "127.0.0.1"
    """The address to listen on. `0.0.0.0` lets the network in."""
    port: Port = 8000
    """0 takes any free port."""
    public_url: str | None = None
    """The address that invitations carry, such as `https://spider.example.org`."""
    redis_url: str | None = None
    """Without one, `serve` runs a private Redis in the data folder."""
    data_dir: Path = Field(default_factory=lambda: user_data_path("spider-race"))
    """Where the private Redis keeps its data."""
    workers: PositiveInt = 1
    """Nodes to run on the one port."""
    trusted_proxies: Annotated[list[IPv4Network | IPv6Network], NoDecode] = []
    """Addresses or networks, with commas between, whose `X-Forwarded-For` is believed."""
    metrics_port: Port | None = None
    """Serve Prometheus metrics on this port; further workers take the next ports."""
    metrics_host: str = "127.0.0.1"
    """The address for metrics."""

    replay_days: PositiveFloat = 90
    """How long replays and the results of practice are kept."""
    commit_ms: PositiveFloat = 10
    """The longest that actions gather before they go to Redis."""
    progress_ms: PositiveFloat = 100
    """How often rivals' progress goes out while the node has time to spare."""
    progress_loaded_ms: PositiveFloat = 400
    """What that stretches to under load."""
    lease_seconds: PositiveFloat = 6
    """How long a silent node keeps its players present."""
    redis_timeout_seconds: PositiveFloat = 2
    """How long a reply from Redis may take."""
    quick_wait_seconds: PositiveFloat = 10
    """How long a quick race waits for more people."""

    message_bytes: Annotated[int, Field(ge=512)] = 4096
    """The largest message from a client."""
    actions_per_second: PositiveFloat = 50
    """A socket that sends more is read more slowly. Other requests count as five or more."""
    action_burst: PositiveInt = 500
    """How many actions may come at once before that starts."""
    actions_per_game: Annotated[int, Field(ge=1, le=MOST_MOVES)] = 20_000
    """After these, a player can only stop."""
    chat_per_minute: PositiveInt = 20
    """Messages and reactions from one player."""
    handshake_seconds: PositiveFloat = 10
    """The time to send an HTTP request, and then `hello`."""
    keepalive_seconds: PositiveFloat = 20
    """A socket silent for this long is pinged, and dropped if it stays silent as long again."""
    unread_bytes: PositiveInt = 1 << 20
    """A client that leaves this much unread is dropped."""
    connections_per_address: PositiveInt = 500
    """Open sockets on one node. No per-address limit applies to loopback."""
    guests_per_address: PositiveInt = 600
    """New guests an hour."""
    rooms_per_address: PositiveInt = 3000
    """New rooms an hour. Each practice game is one."""
    wrong_codes_per_address: PositiveInt = 600
    """Wrong room codes an hour."""

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("public_url")
    @classmethod
    def _origin_only(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.lower())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
            raise ValueError("Give http:// or https:// and a host, with no path.")
        usual_port = ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"
