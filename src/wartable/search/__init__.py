"""What a game needs in order to look ahead. It knows no game."""

from wartable.search.budget import Allowance, Budget, Spent
from wartable.search.evaluation import Evaluation
from wartable.search.strategist import Strategist, score

__all__ = ["Allowance", "Budget", "Evaluation", "Spent", "Strategist", "score"]
