"""The routes that neither the home page nor a game needs. `app` loads them at their first use."""

from importlib import import_module

from fastapi import APIRouter

from tilehouse.site.app import FEATURES
from tilehouse.site.http import static

router = APIRouter(redirect_slashes=False, default=static.serve_client)
for _feature in FEATURES:
    for _name in _feature.late_routes:
        router.include_router(import_module(f"tilehouse.site.{_feature.name}.{_name}").router)
