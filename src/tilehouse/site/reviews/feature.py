"""What reviews add to the site."""

from tilehouse.site.feature import Feature, PersonalPart
from tilehouse.site.reviews.schema import review_turns, reviews, uploads

FEATURE = Feature(
    name="reviews",
    tables=[uploads, reviews, review_turns],
    personal=PersonalPart(belongings={"uploads": uploads}),
    late_routes=["dabble_routes"],
)
