"""The pieces of a report: CSV that is safe in a spreadsheet, and a page that needs no other file.

    page("Title", "A line beneath", section("Wins", plots.intervals(...), table(head, rows)))

Every string is shown as text. Only `Html`, which these functions return, is taken as markup.
"""

from wartable.lab.report import plots
from wartable.lab.report.html import Html, code, figures, link, page, paragraph, section, table
from wartable.lab.report.spreadsheet import write_csv

__all__ = [
    "Html",
    "code",
    "figures",
    "link",
    "page",
    "paragraph",
    "plots",
    "section",
    "table",
    "write_csv",
]
