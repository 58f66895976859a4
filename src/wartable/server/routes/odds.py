"""The odds page. Nothing here is stored."""

from litestar import post
from litestar.params import FromPath, JSONBody

from wartable.server.judging import in_force, opened
from wartable.server.odds_schema import OddsAnswer, OddsQuestion, TableQuestion
from wartable.server.routes.access import installed
from wartable.server.schema import UnderRules
from wartable.titles.odds_form import OddsForm, form_of
from wartable.titles.odds_reports import OddsTable, force_table, side_by_side


@post("/titles/{id:str}/odds/form", status_code=200, sync_to_thread=True)
def get_odds_form(id: FromPath[str], data: JSONBody[UnderRules]) -> OddsForm:
    """The keys that describe an attack, with the names that may be chosen under these options."""
    title = installed(id)
    return form_of(title.odds, in_force(title, data.house_rules, data.options))


@post("/titles/{id:str}/odds", status_code=200, sync_to_thread=True)
def get_odds(id: FromPath[str], data: JSONBody[OddsQuestion]) -> OddsAnswer:
    """The odds of an attack, then of each that is beside it."""
    title = installed(id)
    rules = in_force(title, data.house_rules, data.options)
    return OddsAnswer(side_by_side(title, rules, data.keys, data.beside, fractions=data.fractions))


@post("/titles/{id:str}/odds/table", status_code=200, sync_to_thread=True)
def get_odds_table(id: FromPath[str], data: JSONBody[TableQuestion]) -> OddsTable:
    """Every attack of one force against every target in another."""
    title = installed(id)
    forces = [each if isinstance(each, str) else opened(title, each) for each in data.forces]
    return force_table(title, forces, data.options, data.house_rules, fractions=data.fractions)


ROUTES = [get_odds_form, get_odds, get_odds_table]
