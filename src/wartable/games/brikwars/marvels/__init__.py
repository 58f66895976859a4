"""Supplement SP: the effects that do more than change a figure. Each is a `powers.kinds.Kind`.

| Module | Job |
|---|---|
| `past` | Resurrection, and other effects on earlier turns. |
| `animating` | Objects that walk. |
| `telekinesis`, `drifting` | Move Object; the flight of what it has pushed. |
| `knowing` | Sensing a distant place, and sending word. |
| `conjurings`, `masonry` | What created walls and illusions share, so that rivals cannot tell. |
| `creating`, `uncreating` | Gear, walls and bridges. |
| `illusions`, `belief`, `mirages`, `phantoms` | The three forms of illusion, and disbelief. |
| `influence`, `commands` | Giving a command; what may be commanded. |
| `dangers`, `resisting` | How much its target minds; the roll against it. |
| `teleporting`, `portals` | Going from place to place. |
| `arrivals`, `cargo` | Coming out at the far end; what goes along. |
| `lending` | SP that are given for one effect. |
"""
