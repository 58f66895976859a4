"""A player at the BrikWars board."""

from msgspec.structs import replace

from tests.brikspace import screen
from wartable.engine import IllegalAnswer
from wartable.games.brikwars import TITLE
from wartable.scene import Group, Pointer, Sprite


class Screen(screen.Screen):
    @property
    def viewpoint(self):
        try:
            return replace(super().viewpoint, answer=self.answer)
        except IllegalAnswer:
            return super().viewpoint

    def node(self, piece):
        return next(each for each in self.nodes if isinstance(each, Group) and each.id == piece)

    def classes(self, piece):
        return set(self.node(piece).style.split())

    def sprites(self, piece):
        found = (each for each in screen.walk([self.node(piece)]) if isinstance(each, Sprite))
        return {each.symbol.removeprefix("brikwars-") for each in found}

    def ground(self, x, y):
        return self.drag(self.scene.measured.tap, x, y)

    def box(self, left, top, right, bottom):
        return self._point(Pointer(self.scene.measured.box, right, bottom, (left, top)))

    def press(self, hotspot):
        super().press(hotspot)
        if hotspot.handle:
            self._point(Pointer(hotspot.handle, 0, 0))
        elif hotspot.send:
            self.confirm()

    def confirm(self):
        self.game.answer(self.draft)
        self.draft = self.focus = None
        return self

    def _point(self, pointer):
        self.draft = TITLE.presenter.pointed(self.game.battlefield, self.viewpoint, pointer)
        return self
