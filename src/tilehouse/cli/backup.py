"""`tilehouse backup`: the whole site, in one file."""

from pathlib import Path
from typing import Annotated

import typer

from tilehouse.cli.common import DatabaseOption, new_app
from tilehouse.folders import expanded

app = new_app()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or an earlier backup to replace.")],
    database: DatabaseOption = None,
) -> None:
    """Save the whole site to a file: players, games and imported word lists. Games can run on."""
    from tilehouse.site.backup import back_up

    print(f"Saved the site to {file} ({back_up(database, expanded(file))}).")
