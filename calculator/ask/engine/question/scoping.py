"""How many draws there are, where the story leaves it to the question, and which of them a statement is about.

>>> from calculator.ask.engine.reader import read
>>> read("What is the chance of two kings and an ace?").situation.draws
3
"""

from dataclasses import replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.phrases.setting import DrawSetting
from calculator.ask.engine.question.claims import DrawClaim, Said, WhichDraws, implied_draws
from calculator.ask.engine.question.narrative import Narrative
from calculator.ask.engine.question.statements import Statement
from calculator.ask.engine.rewriting import TagPattern
from calculator.ask.engine.story.plan import DrawPlan
from calculator.ask.engine.story.steps import DrawStep
from calculator.ask.engine.tokens import Tag, Token, having

DESCRIBES_ONE = TagPattern("^ WHICH? ((THE|A) THING)? (BE|HAVE|LIKES) | ^ THING NAME $")  # "that the card is red"
LAST_OF_ALL = TagPattern("ORDINAL=-1 (?=THING)")


def complete_the_draws(narrative: Narrative, setting: DrawSetting, asked: Statement, question: list[Token]) -> None:
    """Add to the story's plan the draws that only the question speaks of."""
    plan, stock = narrative.plan, narrative.statements.inventory.stock
    are_removed = plan.stages and all(stage.outcome and stage.discarded for stage in plan.stages)
    if are_removed and any(claim.positions[:1] == (1,) for claim in asked.claims):
        asked.claims = [_counted_after(plan.draws, claim) for claim in asked.claims]
    # Where nothing is drawn, the last card is the bottom one.
    if setting.to_the_end or (not plan.draws and LAST_OF_ALL.find(question)):
        plan.repeat(stock.size)

    if not plan.awaits_a_draw:
        _add_later_draws(narrative, asked, is_a_hand=bool(setting.hand))
    elif not _is_about_the_one_drawn(plan, asked, question):
        size = _stated_size(narrative, asked) or setting.hand_size(stock, narrative.statements.assumptions)
        if setting.hand == "opening" and not size:
            raise Doubt(Reason.NO_DRAWS)
        _add_awaited_draws(narrative, asked, size, is_a_series=bool(setting.ordered) or setting.replace is not None)


def _is_about_the_one_drawn(plan: DrawPlan, asked: Statement, question: list[Token]) -> bool:
    """As in "I drew a black card. Is it a spade?"."""
    is_one_known = plan.draws == 1 and not plan.discarded
    is_of_it = having(question, Tag.IT) or DESCRIBES_ONE.find(question)
    return bool(is_one_known and is_of_it and not (asked.is_placed or having(question, Tag.DRAW)))


def known_up_to(narrative: Narrative) -> int:
    """The last draw that something is known about."""
    stages = narrative.plan.stages
    places = [stage.places[-1] for stage in stages if stage.outcome]
    for statement in narrative.known:
        if statement.is_placed or not statement.comments_on:
            places.append(statement.last_position)
        else:
            places.append(statement.comments_on[-1])
    return max(places, default=0)


def _stated_size(narrative: Narrative, asked: Statement) -> int | None:
    return next((statement.size for statement in (asked, *narrative.known) if statement.size), None)


def _add_awaited_draws(narrative: Narrative, asked: Statement, size: int | None, is_a_series: bool) -> None:
    """`size` is that of the draw, if the question or its game gives it."""
    plan, claims = narrative.plan, asked.claims
    last_position = max(statement.last_position for statement in (asked, *narrative.known))
    speaks_of_several = any(claim.subject is Tag.THEY or claim.said is Said.ALL for claim in claims)
    # "Both" may be those already drawn, or two more.
    may_look_back = implied_draws(claims) in (None, 2, plan.draws) and not (asked.size or asked.is_placed)
    if plan.stages and speaks_of_several and may_look_back:
        raise Doubt(Reason.NO_DRAWS)
    if size and last_position <= plan.draws + size:
        plan.add(DrawStep(size))
        return

    settled = max(plan.draws, known_up_to(narrative))
    implied = implied_draws(claims, settled)
    is_about_earlier_draws = all(claim.positions for claim in claims) and last_position > plan.draws
    if (implied is None and not is_about_earlier_draws) or (not settled and _is_open(claims, is_a_series)):
        raise Doubt(Reason.NO_DRAWS)
    # After "if the first is red", "both" counts the first too, and "two red" may.
    if implied and implied > settled > plan.draws == 0 and not asked.is_placed:
        if not speaks_of_several:
            raise Doubt(Reason.NO_DRAWS)
        plan.add(DrawStep(implied))
        return
    if settled > plan.draws:
        plan.add(DrawStep(settled - plan.draws, discarded=True))
    if implied:
        plan.add(DrawStep(implied))


def _is_open(claims: list[DrawClaim], is_a_series: bool) -> bool:
    """ "Hearts" may be any number of cards, and "red and a king" one card or two."""
    first, *others = claims
    if not others:
        return first.said is Said.BARE and first.plural and not first.place
    if is_a_series or len(others) > 1 or others[0].joint in (Tag.OR, Tag.THEN):
        return False
    kinds = [claim.kind for claim in claims if claim.kind and not claim.place and not claim.denied]
    return len(set(kinds)) == 2 and bool(kinds[0].lots & kinds[1].lots)


def _add_later_draws(narrative: Narrative, asked: Statement, is_a_hand: bool) -> None:
    """The story may tell of one draw, and the question go on to "the next" or "the second"."""
    plan, first = narrative.plan, asked.claims[0]
    goes_on = (first.place and first.place.following) or asked.last_position > plan.draws
    if goes_on and len(plan.stages) == 1 and plan.draws > 2:
        # What is known of the ten dealt does not count the eleventh.
        for statement in narrative.known:
            statement.comments_on = statement.comments_on or plan.stages[0].places
    is_the_next_one = [claim.place for claim in asked.claims] == [WhichDraws(following=1)]
    are_unseen = is_the_next_one and not (is_a_hand or narrative.known)
    is_one_stage = len(plan.stages) == 1 and (plan.draws == 1 or plan.stages[0].discarded or are_unseen)
    if first.place and first.place.following and (is_one_stage or known_up_to(narrative) == plan.draws):
        plan.add(DrawStep(implied_draws(asked.claims) or 1))
    elif 0 < known_up_to(narrative) == plan.draws < asked.last_position:
        plan.add(DrawStep(asked.last_position - plan.draws))
    elif plan.draws == 1:
        is_a_series = any(claim.joint is Tag.THEN for claim in asked.claims)
        in_the_series = implied_draws(asked.claims) if is_a_series else None
        positions = [statement.last_position for statement in (asked, *narrative.known)]
        plan.repeat(max(1, asked.size or 0, in_the_series or 0, *positions))


def places_meant(narrative: Narrative, statement: Statement) -> range:
    """All the draws, or those of one stage: "A red ball is drawn, then two more. Are both blue?"."""
    stages = narrative.plan.stages
    every_draw, last = range(1, narrative.plan.draws + 1), stages[-1].places
    size = statement.size or implied_draws(statement.claims)
    if statement.is_placed:
        return every_draw
    if latest := statement.comments_on:
        return latest if size in (None, 1) or len(latest) > 1 else range(1, latest[-1] + 1)
    if statement.size not in (None, len(last), len(every_draw)):
        raise Doubt(Reason.DRAWS_DISAGREE)
    if stages[-1].box != stages[0].box and size == 1 and statement.claims[0].subject is Tag.IT:
        raise Doubt(Reason.WHICH_BOX)
    if len(stages) == 1 or size == len(every_draw) or stages[-1].box:
        return every_draw

    earlier_are_settled = any(stage.outcome or stage.discarded for stage in stages[:-1])
    if earlier_are_settled or known_up_to(narrative) == last[0] - 1:
        return every_draw if size is None and len(last) == 1 else last
    first = statement.claims[0]
    if len(stages) == len(every_draw):
        if size != 1 or first.said is Said.PLAIN:
            return every_draw
        # "It is red" is said of the last one, but "drawing a red" may be of any.
        if first.subject is Tag.IT or first.said is Said.BARE:
            return last
    elif size == len(last) and stages[-1].person in ("", stages[0].person):
        return last
    raise Doubt(Reason.AMBIGUOUS, first.text)


def _counted_after(removed: int, claim: DrawClaim) -> DrawClaim:
    """Once two jacks are taken out, the top card is the third."""
    if not claim.positions or min(claim.positions) < 0:
        return claim
    return replace(claim, place=WhichDraws(tuple(position + removed for position in claim.positions)))
