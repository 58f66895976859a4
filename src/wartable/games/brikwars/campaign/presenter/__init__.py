"""Shows a campaign: its map between battles, and each battle as any other is shown."""

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.engine.names import victory
from wartable.games.brikwars.campaign.presenter.page import page
from wartable.games.brikwars.campaign.presenter.words import panels
from wartable.games.brikwars.campaign.state import BATTLE
from wartable.games.brikwars.campaign.turn import Campaign
from wartable.games.brikwars.civilizations.uniforms import paints
from wartable.games.brikwars.presenter import BrikWarsPresenter
from wartable.games.brikwars.state import Battle
from wartable.scene import Panel, Pointer, Presenter, Scene, Viewpoint
from wartable.scene.inner import Seated

_OWN_TOPICS = ("watch", "aftermath")
"""What the campaign itself may ask while there is a battle on the table."""


class CampaignPresenter(Presenter[Campaign]):
    def scene(self, field: Campaign, viewpoint: Viewpoint) -> Scene:
        if _is_fighting(field):
            scene = _table(field).scene(field.inner(BATTLE), _onlooking(viewpoint))
        else:
            scene = page(field, viewpoint)
        return replace(scene, colors=paints(field))

    def pointed(self, field: Campaign, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        if not _is_fighting(field) or not _onlooking(viewpoint).decision:
            return viewpoint.draft
        return _table(field).pointed(field.inner(BATTLE), viewpoint, pointer)

    def panels(self, field: Campaign, seat: int | None) -> tuple[Panel, ...]:
        if _is_fighting(field):
            return _table(field).panels(field.inner(BATTLE), seat)
        return panels(field)

    def status(self, field: Campaign) -> str:
        if field.winners is not None:
            return victory(map(field.name, field.winners)) if field.winners else "Called off"
        if field.clash and field.battles:
            world = field.worlds[field.clash.world].name
            return f"{world} · {_table(field).status(field.inner(BATTLE))}"
        rounds = field.rules.campaign.victory.rounds
        return f"Campaign round {field.round} of {rounds}" if field.round else "Eve of the campaign"


def _is_fighting(campaign: Campaign) -> bool:
    return bool(campaign.battles) and campaign.winners is None


def _table(campaign: Campaign) -> Presenter[Battle]:
    return Seated(BrikWarsPresenter(), campaign.seating(BATTLE))


def _onlooking(viewpoint: Viewpoint) -> Viewpoint:
    if viewpoint.decision and viewpoint.decision.topic in _OWN_TOPICS:
        return replace(viewpoint, decision=None, draft=None, answer=None)
    return viewpoint
