"""A player at the board: pointing at a game's scene, and reading it."""

from wartable.scene import Group, Pointer, Text, Viewpoint


def walk(nodes):
    for node in nodes:
        yield node
        if isinstance(node, Group):
            yield from walk(node.children)


def words(nodes):
    return [node.text for node in walk(nodes) if isinstance(node, Text)]


class Screen:
    def __init__(self, game, shape="tall"):
        self.game, self.shape, self.draft, self.focus = game, shape, None, None

    @property
    def viewpoint(self):
        decision = self.game.decision
        return Viewpoint(decision.seat, self.shape, decision, self.draft, None, self.focus)

    @property
    def scene(self):
        return self.game.ruleset.presenter.scene(self.game.battlefield, self.viewpoint)

    @property
    def nodes(self):
        scene = self.scene
        return list(walk((*scene.nodes, *scene.measured.dock)))

    @property
    def answer(self):
        """The draft, which must be whole and legal."""
        return self.game.decision.check(self.draft)

    @property
    def card(self):
        return words(self.scene.measured.dock)

    def styled(self, *names):
        return [node for node in self.nodes if set(names) <= set(node.style.split())]

    def notes(self, x, y):
        """The words over the craft, or the ghost, at this place."""
        here = (n for n in self.styled("notes") if (round(n.x, 1), round(n.y, 1)) == (x, y))
        return words(here)

    def drag(self, handle, x, y):
        """Only a handle that the scene offers."""
        offered = {node.handle for node in self.nodes if isinstance(node, Group)}
        assert handle in offered | {self.scene.measured.tap}
        pointer = Pointer(handle, x, y)
        self.draft = self.game.ruleset.presenter.pointed(
            self.game.battlefield, self.viewpoint, pointer
        )
        return self

    def tap(self, *names):
        """Each is a craft's id, or the start of a hotspot's label."""
        for name in names:
            groups = [node for node in self.nodes if isinstance(node, Group) and node.hotspot]
            by_id = [node for node in groups if node.id == name]
            self.press(
                (by_id or [n for n in groups if n.hotspot.label.startswith(name)])[0].hotspot
            )
        return self

    def press(self, hotspot):
        self.draft = hotspot.draft or self.draft
        self.focus = self.focus if hotspot.focus is None else hotspot.focus
