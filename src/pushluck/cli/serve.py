"""The `serve` command."""

from functools import partial

import click

from pushluck.cli import flags, suggest
from pushluck.cli.database import locate

_setting = partial(click.option, show_envvar=True)


@click.command(context_settings={"auto_envvar_prefix": "PUSHLUCK"})
@_setting(
    "--host",
    metavar="HOST",
    default="0.0.0.0",
    help="Address to listen on; 127.0.0.1 keeps it private.",
)
@_setting(
    "--port",
    metavar="PORT",
    type=flags.WholeNumber(0, 65535),
    default=8777,
    help="0 picks a free port.",
)
@flags.db
@_setting(
    "--base-path",
    default="",
    show_default=False,
    metavar="PATH",
    help="Path under which a proxy serves the app.",
)
@_setting("--public-url", metavar="URL", help="Address for friends elsewhere.")
@_setting(
    "--bot-delay", metavar="SECONDS", default=1.0, help="Seconds that a bot waits before a move."
)
@_setting(
    "--bot",
    multiple=True,
    shell_complete=suggest.files,
    metavar="[GAME=]BOT",
    help="Offer your own bot: file.py, file.py:Class or package.module:Class. Repeatable.",
)
@_setting(
    "--bot-timeout",
    metavar="SECONDS",
    default=10.0,
    help="Seconds that your bot gets to load or move.",
)
@_setting("--trust-proxy", is_flag=True, help="Believe X-Forwarded-* headers.")
@_setting(
    "--metrics-port",
    metavar="PORT",
    type=flags.WholeNumber(0, 65535),
    help="Serve Prometheus metrics here.",
)
@_setting(
    "--metrics-host",
    metavar="HOST",
    default="127.0.0.1",
    help="Address on which to serve the metrics.",
)
@_setting("--no-rate-limits", is_flag=True, help="For tests and benchmarks.")
def serve(
    host: str,
    port: int,
    db: str | None,
    base_path: str,
    public_url: str | None,
    bot_delay: float,
    bot: tuple[str, ...],
    bot_timeout: float,
    trust_proxy: bool,
    metrics_port: int | None,
    metrics_host: str,
    no_rate_limits: bool,
) -> None:
    """Host tables, and print a link and QR code for phones.

    \b
    Examples:
      pushluck serve
      pushluck serve --bot pig=my_bot.py:MyBot
      pushluck serve --db postgresql://pushluck@db.example.org/pushluck
      pushluck serve --host 127.0.0.1 --public-url https://example.org --base-path /games
    """
    import logging

    from pushluck.server.banner import print_banner
    from pushluck.server.run import run
    from pushluck.server.settings import Settings

    database = locate(db)
    settings = Settings(
        host=host.strip(),
        port=port,
        base_path=base_path,
        public_url=public_url,
        bot_delay=bot_delay,
        bots=bot,
        bot_timeout=bot_timeout,
        rate_limits=not no_rate_limits,
        trust_proxy=trust_proxy,
        metrics_host=metrics_host.strip(),
        metrics_port=metrics_port,
    )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    run(settings, database, on_ready=lambda: print_banner(settings, database))
