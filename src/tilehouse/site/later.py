"""The routes that neither the home page nor a game needs. `app` loads them at their first use."""

from fastapi import APIRouter

from tilehouse.site import study_routes as study
from tilehouse.site.accounts import routes as account
from tilehouse.site.http import static
from tilehouse.site.lobby import routes as lobby
from tilehouse.site.puzzles import dabble_routes as dabble_daily
from tilehouse.site.ratings import routes as people
from tilehouse.site.reviews import dabble_routes as dabble_review

router = APIRouter(redirect_slashes=False, default=static.serve_client)
for _part in (account, dabble_daily, dabble_review, lobby, people, study):
    router.include_router(_part.router)
