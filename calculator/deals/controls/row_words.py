"""The words of a row that do not depend on the deck."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.deals.controls.choices import Choices, Labels
from calculator.deals.controls.rows import Join, Row, Sign
from calculator.web.languages import once_per_language


@once_per_language
def joins() -> Choices:
    labels: Labels = {
        Join.AND: _("and"),
        Join.OR: _("or (this row or the one above)"),
        Join.ELSE: _("or else (a separate way to succeed)"),
    }
    return Choices({"": labels})


@once_per_language
def comparisons() -> Choices:
    labels: Labels = {
        Sign.AT_LEAST: pgettext("in a narrow menu", "at least"),
        Sign.EXACTLY: _("exactly"),
        Sign.AT_MOST: pgettext("in a narrow menu", "at most"),
        Sign.BETWEEN: pgettext("a row", "between"),
        Sign.NOT_EXACTLY: _("not exactly"),
    }
    return Choices({"": labels})


@once_per_language
def signs() -> Choices:
    sections: dict[str, Labels] = {
        _("How many"): {
            **comparisons().sections[""],
            Sign.NONE: pgettext("a row", "no"),
            Sign.ONLY: pgettext("a row", "nothing but"),
        },
        _("Alike or not"): {
            Sign.SAME: _("all the same"),
            Sign.DIFFERENT: _("all different"),
            Sign.EACH: _("at least one of each"),
        },
        _("Compare"): {
            Sign.MORE: _("more … than"),
            Sign.AS_MANY: _("as many … as"),
            Sign.NO_FEWER: _("at least as many … as"),
        },
        _("Totals and shapes"): {
            Sign.TOTAL: _("a total of"),
            Sign.SHAPE: _("a shape by"),
            Sign.KINDS: _("the number of kinds by"),
            Sign.MOST: _("the most of any one"),
        },
    }
    return Choices(sections)


@once_per_language
def cell_labels() -> Labels:
    """For a screen reader."""
    return {
        "join": _("How it joins the rows above"),
        "sign": _("Kind of row"),
        "number": _("How many"),
        "upto": _("Up to how many"),
        "group": _("Of what"),
        "low": _("Which number"),
        "high": _("Up to which number"),
        "rival": _("Compared with what"),
        "part": _("Where"),
        "rival_part": _("Compared with where"),
        "family": _("By what"),
        "comparison": _("Comparison"),
        "shape": _("The counts, such as 4-4-3-2"),
        "values": _("What is added up"),
        "points": _("The points for each group"),
    }


def before(cell: str, row: Row) -> str:
    """The word that leads up to a cell."""
    match cell:
        case "rival" if row.sign == Sign.MORE:
            return _("than")
        case "rival":
            return pgettext("as many red as blue", "as")
        case "comparison" | "shape":
            return pgettext("the total is 15", "is")
        case "upto":
            return _("and")
        case "high":
            return pgettext("from 5 to 10", "to")
    return ""
