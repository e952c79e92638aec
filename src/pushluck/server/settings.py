"""How a server is set up."""

import math
import re
from urllib.parse import urlsplit

from msgspec import Struct

from pushluck.engine.errors import SetupError, quoted


class Settings(Struct, kw_only=True):
    """The flags of `serve`, checked and tidied."""

    host: str
    port: int
    base_path: str = ""
    public_url: str | None = None
    bot_delay: float = 1.0
    bots: tuple[str, ...] = ()
    bot_timeout: float = 10.0
    rate_limits: bool = True
    trust_proxy: bool = False
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None

    def __post_init__(self) -> None:
        inner = self.base_path.strip().strip("/")
        if inner and not re.fullmatch(r"[\w~-][\w.~-]*(/[\w~-][\w.~-]*)*", inner, re.ASCII):
            raise SetupError(f"--base-path must be like /games, not {quoted(self.base_path)}.")
        self.base_path = f"/{inner}" if inner else ""
        if not (math.isfinite(self.bot_delay) and self.bot_delay >= 0):
            raise SetupError(f"--bot-delay must be 0 or more seconds, not {self.bot_delay}.")
        if not (math.isfinite(self.bot_timeout) and self.bot_timeout > 0):
            raise SetupError(f"--bot-timeout must be more than 0 seconds, not {self.bot_timeout}.")
        if self.metrics_port and self.metrics_port == self.port:
            raise SetupError("Metrics need a port of their own. Choose another --metrics-port.")
        if self.public_url:
            self.public_url = _public_root(self.public_url.strip(), self.base_path)


def _public_root(url: str, base_path: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", url, re.IGNORECASE):
        raise SetupError(f"--public-url must be like https://example.org, not {quoted(url)}.")
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/') or base_path}"
