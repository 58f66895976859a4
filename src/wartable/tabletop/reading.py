"""A length, as someone types it from a tape measure."""

import re
import unicodedata

from wartable.tabletop.measuring import PLACES

EXAMPLES = '7.5, 7 1/2, 7.5" or 19 cm'
_MOST_CHARACTERS = 40
_PER_INCH = {"cm": 2.54, "mm": 25.4}
_LENGTH = re.compile(
    r"""(?P<sign>[-+−]?)
    (?: (?: (?P<whole>\d+) [ ]+ )? (?P<above>\d+) [/⁄] (?P<below>0*[1-9]\d*)
      | (?P<decimal> \d+ [.,]? \d* | [.,] \d+ ) )
    [ ]* (?P<unit> cm | mm | in | inch | inches | ["”“″] | '' )?""",
    re.VERBOSE | re.ASCII,
)


def read_length(text: str) -> float | None:
    """Inches, which may be negative. None if the text is no length."""
    if len(text) > _MOST_CHARACTERS:
        return None
    spelled = re.sub("[¼-¾⅛-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    match = _LENGTH.fullmatch(" ".join(spelled.lower().split()))
    if not match:
        return None
    if match["decimal"]:
        length = float(match["decimal"].replace(",", "."))
    else:
        length = int(match["whole"] or 0) + int(match["above"]) / int(match["below"])
    length = round(length / _PER_INCH.get(match["unit"], 1), PLACES)
    return -length if length and match["sign"] in ("-", "−") else length
