"""What a presenter can draw. The client and the terminal show it without knowing any rule."""

from wartable.scene.nodes import (
    Box,
    Disc,
    Favourite,
    Floor,
    Group,
    Hotspot,
    Measured,
    Node,
    Path,
    Scene,
    Shelf,
    Sprite,
    Text,
    View,
    place_id,
)
from wartable.scene.presenter import Panel, Pointer, Presenter, Shape, Viewpoint

__all__ = [
    "Box",
    "Disc",
    "Favourite",
    "Floor",
    "Group",
    "Hotspot",
    "Measured",
    "Node",
    "Panel",
    "Path",
    "Pointer",
    "Presenter",
    "Scene",
    "Shape",
    "Shelf",
    "Sprite",
    "Text",
    "View",
    "Viewpoint",
    "place_id",
]
