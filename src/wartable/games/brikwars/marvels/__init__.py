"""Supplement SP: the effects that do more than change a figure. Each is a `powers.kinds.Kind`.

| Module | Job |
|---|---|
| `past` | Resurrection, and other effects on earlier turns. |
| `animating` | Objects that walk. |
| `telekinesis` | Move Object. |
| `knowing` | Sensing a distant place, and sending word. |
| `conjurings`, `masonry` | What created walls and illusions share, so that rivals cannot tell. |
| `creating`, `uncreating` | Gear, walls and bridges. |
| `illusions`, `belief`, `mirages`, `phantoms` | The three forms of illusion, and disbelief. |
| `influence`, `commands` | Resisting a command; what may be commanded, and at what danger. |
| `teleporting`, `portals`, `cargo` | Going from place to place, and what goes along. |
| `lending` | SP that are given for one effect. |
"""
