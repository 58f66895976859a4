"""Spider Gymnastics (§ 7.2.10)."""

from wartable.games.brikwars.specialty import Specialty


class SpiderGymnastics(Specialty):
    name = "spider-gymnastics"
    rule = "brikwars.specialty.spider-gymnastics"
    label = "Spider Gymnastics"
    blurb = "Leaps two stories, runs up walls and is never hurt by a fall"
