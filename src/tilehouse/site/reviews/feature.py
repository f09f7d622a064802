"""What reviews add to the site."""

from tilehouse.site.feature import Feature, PersonalPart, Services
from tilehouse.site.reviews.schema import review_turns, reviews, uploads
from tilehouse.site.reviews.service import Reviews
from tilehouse.site.reviews.uploads import Uploads


def _set_up(services: Services) -> None:
    services.add(Uploads(services))
    services.add(Reviews(services))


FEATURE = Feature(
    name="reviews",
    statuses={"unknown_upload": 404},
    tables=[uploads, reviews, review_turns],
    # A review holds no names, and goes with its upload.
    personal=PersonalPart(belongings={"uploads": uploads}),
    late_routes=["scrabble_routes", "dabble_routes", "upload_routes"],
    set_up=_set_up,
)
