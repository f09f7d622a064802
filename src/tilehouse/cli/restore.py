"""`tilehouse restore`: a site, from its backup."""

from pathlib import Path
from typing import Annotated

import typer

from tilehouse.cli.common import DatabaseOption, new_app
from tilehouse.folders import expanded

app = new_app()


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file written by `tilehouse backup`.")],
    database: DatabaseOption = None,
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup of either."""
    from tilehouse.site import backup

    print(f"Restored the site from {file} ({backup.restore(database, expanded(file))}).")
    print("Start the server, or start it again. Games go on with the time that they had left.")
