from tests.site.conftest import url

__all__ = ["url"]
