"""What the study tools add to the site. They store nothing."""

from tilehouse.site.feature import Feature
from tilehouse.site.study.service import Study

FEATURE = Feature(
    name="study",
    statuses=dict.fromkeys(
        ["no_help_while_playing", "position_in_play", "rack_in_play", "word_in_play"], 403
    ),
    routes=["hint_routes"],
    late_routes=["analysis_routes", "word_routes"],
    set_up=lambda services: services.add(Study(services)),
)
