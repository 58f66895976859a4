"""Where a rule could be wrong in one small way, and the code with those faults planted."""

import ast
import copy
import re
from pathlib import Path
from typing import NamedTuple

SWITCH = "__mutant__"
"""A built-in that is given a mutant's number, and says whether it is on."""

_NO_RULES = re.compile(
    r"\b(presenter|heuristic|strategy|referee|cards|solver|perfect|value|strength|learning|analyst"
    r"|mapmak\w+|palette|picture|drafting|generate|random_\w+|drawing|offer|descriptions|advice"
    r"|wording|words|looks|forecast|previews|plans|risks)\b"
)
"""Modules that draw, advise or describe."""
_WORDING = {"log", "Fact", "Cue", "Die", "Barred", "Refusal", "BadInput", "counted", "report_hit"}
_SWAPS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
}
_OPPOSITES = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "ceil": "floor",
    "floor": "ceil",
}


class Mutant(NamedTuple):
    path: Path
    place: int
    """Among the sites of its file."""
    line: int
    change: str


def mutants_in(folder):
    for path in sorted(folder.rglob("*.py")):
        if not _NO_RULES.search(str(path.relative_to(folder))):
            for place, (node, wrong) in enumerate(_sites(ast.parse(path.read_bytes()))):
                yield path, place, node, wrong


def described(path, place, node, wrong):
    return Mutant(path, place, node.lineno, f"{ast.unparse(node)}  ->  {ast.unparse(wrong())}")


def planted(source, numbers):
    """`numbers` has the number of the mutant at each chosen place."""
    tree = ast.parse(source)
    sites = list(_sites(tree))
    chosen = {sites[place][0]: (number, sites[place][1]()) for place, number in numbers.items()}

    class Planter(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            if node not in chosen:
                return node
            number, wrong = chosen[node]
            on = ast.Call(ast.Name(SWITCH, ast.Load()), [ast.Constant(number)], [])
            if isinstance(node, ast.stmt):
                return ast.copy_location(ast.If(on, [wrong], [node]), node)
            return ast.copy_location(ast.IfExp(on, wrong, node), node)

    return ast.fix_missing_locations(Planter().visit(tree))


def _sites(node, running=False):
    """Each node in a function's body that has a mutant, with a function that makes it."""
    if _is_wording(node):
        return
    if running and (wrong := _fault(node)):
        yield node, wrong
    if isinstance(node, ast.FunctionDef):
        children, running = node.body, True
    elif isinstance(node, ast.AnnAssign):
        children = [node.value] if node.value else []
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from _sites(child, running)


def _is_wording(node):
    match node:
        case ast.JoinedStr() | ast.Assert() | ast.pattern() | ast.Expr(value=ast.Constant()):
            return True
        case ast.If(test=ast.Attribute(attr="listener")):
            return True
        case ast.Expr(value=ast.Call() as call):
            return _is_wording(call)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name in _WORDING
    return False


def _fault(node):
    def changed(**fields):
        def make():
            twin = copy.deepcopy(node)
            vars(twin).update(fields)
            return twin

        return make

    match node:
        case ast.Compare(ops=[op, *rest]):
            return changed(ops=[_SWAPS[type(op)](), *rest])
        case ast.BoolOp(op=op) | ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in _SWAPS:
            return changed(op=_SWAPS[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            return lambda: copy.deepcopy(node.operand)
        case ast.Constant(value=bool(truth)):
            return changed(value=not truth)
        case ast.Constant(value=int(number) | float(number)):
            return changed(value=number + 1)
        case ast.Call(func=ast.Name(id=name)) if name in _OPPOSITES:
            return changed(func=ast.Name(_OPPOSITES[name], ast.Load()))
        case ast.Expr(value=ast.Call()) | ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
            return ast.Pass
    return None
