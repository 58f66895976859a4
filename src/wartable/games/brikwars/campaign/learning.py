"""A campaign as numbers: its worlds are pieces, before those of the battle in hand."""

from typing import get_args

from wartable.encoding import Area, Field, Figure, Row, code, flags, one_hot, stance
from wartable.games.brikwars.campaign import scoring
from wartable.games.brikwars.campaign.state import BATTLE, Phase
from wartable.games.brikwars.campaign.turn import Campaign
from wartable.games.brikwars.learning import BrikWarsEncoder, battle_figures, battle_standing
from wartable.games.brikwars.state import Battle

_PHASES = get_args(Phase)


class CampaignEncoder(BrikWarsEncoder):
    game_fields = (
        *BrikWarsEncoder.game_fields,
        flags("campaign_phase", "Where the campaign's round is", _PHASES),
        Field("campaign_round", "That round", 20),
        Field("score", "The seat's, and the best of its rivals'", 60, 2, signed=True),
        Field("fighting", "A battle is on the table"),
    )
    piece_fields = (
        *BrikWarsEncoder.piece_fields,
        Field("world", "It is a world, it is fortified, it is shielded, it is fought over", 1, 4),
        Field("worth", "A world's points", 10),
    )

    def standing(self, galaxy: Campaign, seat: int) -> Row:
        battle = _battle(galaxy)
        rivals = [scoring.score(galaxy, it) for it in galaxy.empires if not galaxy.allied(seat, it)]
        return {
            **(battle_standing(battle, _side(galaxy, seat)) if battle else {}),
            "campaign_phase": one_hot(galaxy.phase, _PHASES),
            "campaign_round": galaxy.round,
            "score": (scoring.score(galaxy, seat), max(rivals, default=0)),
            "fighting": battle is not None,
        }

    def figures(self, galaxy: Campaign, seat: int) -> dict[str, Figure]:
        """The map is stretched to the size of the table."""
        teams, (width, depth) = [it.team for it in galaxy.empires.values()], self.table(galaxy)
        figures, contested = {}, galaxy.clash and galaxy.clash.world
        for key, world in galaxy.worlds.items():
            row: Row = {
                "type": code(world.kind),
                "world": (1, world.fortified, key == galaxy.shielded, key == contested),
                "worth": scoring.worth(galaxy, key),
            }
            at = world.at[0] * width, world.at[1] * depth
            figures[key] = Figure(stance(world.owner, seat, teams), at, 0, 0, row)
        battle = _battle(galaxy)
        return figures | (battle_figures(battle, _side(galaxy, seat)) if battle else {})

    def areas(self, galaxy: Campaign) -> list[Area]:
        battle = _battle(galaxy)
        return super().areas(battle) if battle else []


def _battle(galaxy: Campaign) -> Battle | None:
    return galaxy.inner(BATTLE) if galaxy.battles else None


def _side(galaxy: Campaign, seat: int) -> int | None:
    return galaxy.seating(BATTLE).side_of(seat)
