"""The tiles and categories that a game starts with."""

from tilehouse.errors import InputError
from tilehouse.folders import data_folder
from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.games.dabble.records import RACK_SIZE, Category
from tilehouse.games.tiles import TileSet, read_tile_set, shipped_tile_set
from tilehouse.words.categories import categories


def host_tile_set(language: str) -> TileSet:
    """The house set, unless the data folder has `tiles/dabble-LANGUAGE.toml`."""
    house = shipped_tile_set("dabble", language)
    path = data_folder() / "tiles" / f"dabble-{language}.toml"
    if not path.is_file():
        return house
    tile_set = read_tile_set(path)
    if tile_set.language != language:
        raise InputError(f'The tile set {path.name} must say language = "{language}".')
    return tile_set


def check_enough_tiles(tile_set: TileSet, seats: int) -> None:
    count = len(tile_set.all_tiles())
    if count < RACK_SIZE * seats:
        raise InputError(
            f"The tile set {tile_set.name} has {count} tiles, and this game needs "
            f"{RACK_SIZE * seats}."
        )


def categories_for(options: DabbleOptions) -> tuple[Category, ...]:
    if not options.subject_words:
        return ()
    shipped = [Category(found.key, found.name) for found in categories(options.language)]
    own = {name.strip().casefold(): name.strip() for name in options.own_categories}
    return (*shipped, *(Category(None, name) for name in own.values()))
