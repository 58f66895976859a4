"""Supplement SP: pools of SuperPower, and making an effect.

| Module | Job |
|---|---|
| `pools`, `limits`, `codes` | What a unit may spend, and on what. |
| `kinds` | The registry of what an effect can do. It says how to add a kind. |
| `spells`, `funding` | An effect as declared and as paid for; whether it may be made. |
| `composing`, `forecast` | The order to cast, and its preview. |
| `assigning`, `delivery` | Spending the SP one at a time; hitting; the Area. |
| `enduring` | What an effect leaves on its targets, and for how long. |
| `reactions`, `interruptions` | Casting in an opponent's turn; what that does to their action. |
| `equipment`, `buying` | Pools and Table SP-1 as gear. |

The other modules hold kinds.
"""
