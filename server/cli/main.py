"""The list of commands."""

import typer

from spider_race.server.cli import admin, backup, bench, deal, review, serve, solve, verify

app = typer.Typer(
    help="Race your friends on one deal of Spider Solitaire.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables could print a token or a live seed.
    pretty_exceptions_enable=False,
)

app.command()(serve.serve)
app.command()(deal.deal)
app.command()(solve.solve)
app.command()(solve.autoplay)
app.command()(review.review)
app.command()(verify.verify)
app.command()(bench.bench)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(admin.admin, name="admin")
