"""The `serve` command."""

from typing import Annotated

from typer import Option

from pushluck.cli.database import Db, locate


def serve(
    host: Annotated[
        str,
        Option(envvar="PUSHLUCK_HOST", help="Address to listen on; 127.0.0.1 keeps it private."),
    ] = "0.0.0.0",
    port: Annotated[
        int, Option(envvar="PUSHLUCK_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = 8777,
    db: Db = None,
    base_path: Annotated[
        str, Option(envvar="PUSHLUCK_BASE_PATH", help="Path under which a proxy serves the app.")
    ] = "",
    public_url: Annotated[
        str | None, Option(envvar="PUSHLUCK_PUBLIC_URL", help="Address for friends elsewhere.")
    ] = None,
    bot_delay: Annotated[
        float, Option(envvar="PUSHLUCK_BOT_DELAY", help="Seconds that a bot waits before a move.")
    ] = 1.0,
    bot: Annotated[
        list[str] | None,
        Option(
            envvar="PUSHLUCK_BOT",
            metavar="[GAME=]BOT",
            help="Offer your own bot: file.py, file.py:Class or package.module:Class. Repeatable.",
        ),
    ] = None,
    bot_timeout: Annotated[
        float,
        Option(envvar="PUSHLUCK_BOT_TIMEOUT", help="Seconds that your bot gets to load or move."),
    ] = 10.0,
    trust_proxy: Annotated[
        bool,
        Option(
            "--trust-proxy", envvar="PUSHLUCK_TRUST_PROXY", help="Believe X-Forwarded-* headers."
        ),
    ] = False,
    metrics_port: Annotated[
        int | None,
        Option(
            envvar="PUSHLUCK_METRICS_PORT", min=0, max=65535, help="Serve Prometheus metrics here."
        ),
    ] = None,
    metrics_host: Annotated[
        str, Option(envvar="PUSHLUCK_METRICS_HOST", help="Address on which to serve the metrics.")
    ] = "127.0.0.1",
    no_rate_limits: Annotated[
        bool,
        Option(
            "--no-rate-limits", envvar="PUSHLUCK_NO_RATE_LIMITS", help="For tests and benchmarks."
        ),
    ] = False,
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
        bots=tuple(bot or ()),
        bot_timeout=bot_timeout,
        rate_limits=not no_rate_limits,
        trust_proxy=trust_proxy,
        metrics_host=metrics_host.strip(),
        metrics_port=metrics_port,
    )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    run(settings, database, on_ready=lambda: print_banner(settings, database))
