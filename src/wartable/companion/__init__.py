"""The referee of a game that is played on a real table.

A companion session is an ordinary game in the mode `table`, so it has a record, real dice, undo
and the terminal like any other. To give a game one (`games/swarm/referee/` is the model):

1. Subclass its battlefield, with `Refereed` first among the bases. It keeps the game's own pieces,
   and never asks where they are. `begin` gets the players' forces and an empty `setup.start`.
2. Let `turn` walk the phases with the game's own steps. Replace only those that need geometry:
   ask the players for the fact (a `Tape`, a Subset of ticks), then return the real steps.
3. Give `cards`, `status` and `correct`. Every Track of a Card can be corrected by hand, whenever
   a question that is `between_actions` is open. Other changes by hand go in `more_rulings`.
4. Add `modes={TABLE: table_mode(YourBattlefield)}` to the Title. The scenario `table` then exists:
   `wartable.new("swarm", "table", real_dice=True)`.

The phone shows a decision's `prompt` and its actions. An action with no parameters is sent with one
tap. Otherwise it asks for the parameters in order, passes over a Choice that has one option or a
`default` (which stays changeable), shows the question's `preview` once the answer is legal, and
sends it with a button that bears the action's label. The first action starts open, so put the usual
one first. An Option whose value is a Card's id can be picked on that card. Use Choice, Menu,
Subset, Number, Phrase and Tape, and no other kind of parameter.
"""

from wartable.companion.presenter import table_mode
from wartable.companion.referee import Refereed
from wartable.companion.reports import tape, ticks
from wartable.companion.roster import Card, Track
from wartable.engine.tape import Tape
from wartable.titles.scenario import TABLE

__all__ = ["TABLE", "Card", "Refereed", "Tape", "Track", "table_mode", "tape", "ticks"]
