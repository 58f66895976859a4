"""Robot Brain (§ 7.2.3)."""

from wartable.games.brikwars.specialty import Specialty


class RobotBrain(Specialty):
    name = "robot-brain"
    rule = "brikwars.specialty.robot-brain"
    label = "Robot Brain"
    blurb = "Needs a friendly human within 5″"
