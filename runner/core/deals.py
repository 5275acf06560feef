"""Bargains between a character and a person: a price that was named, or a debt that falls due."""

from runner.core import day, events
from runner.core.play import Play
from runner.core.scene import Scene
from runner.core.state import Deal
from runner.core.words import capital, definite

GRACE = day.DAY  # to pay a debt in
RENOWN_FOR_KEEPING = 2
RENOWN_FOR_BREAKING = -4


def with_person(scene: Scene, who: str | None) -> Deal | None:
    return scene.state.deals.get(f"{who}:{scene.actor}")


def open_deals(scene: Scene) -> list[Deal]:
    return [deal for _, deal in sorted(scene.state.deals.items()) if deal.who == scene.actor]


def _owed(scene: Scene, deal: Deal) -> str:
    return scene.name_of(deal.thing) if deal.thing else scene.coins(deal.money)


def in_words(scene: Scene, deal: Deal) -> str:
    name = scene.name_of(deal.person)
    if deal.due is not None:
        return f"You owe {name} {_owed(scene, deal)} by day {day.day(deal.due)}, {day.clock_time(deal.due)}."
    favour = f"hand over {definite(scene.name_of(deal.gives))}" if deal.gives else "come with you"
    return f"{capital(name)} will {favour} for {_owed(scene, deal)}."


def _record(play: Play, who: str, deal: Deal | None) -> None:
    play.emit(events.DealChanged(person=who, who=play.scene.actor, deal=deal))
    if deal:
        play.note("fact", in_words(play.scene, deal))


def name_price(play: Play, who: str, money: int, gives: str | None) -> None:
    deal = Deal(person=who, who=play.scene.actor, money=money, gives=gives)
    name = play.scene.name_of(who)
    play.say("price", in_words(play.scene, deal), who=name, price=_owed(play.scene, deal))
    play.remember(
        who, "promise", f"{play.scene.name_of(gives) if gives else 'company'} for {_owed(play.scene, deal)}"
    )
    _record(play, who, deal)


def incur(play: Play, who: str, money: int = 0, thing: str | None = None) -> None:
    _record(
        play,
        who,
        Deal(person=who, who=play.scene.actor, money=money, thing=thing, due=play.state.minute + GRACE),
    )


def settle(play: Play, who: str, money: int, thing: str | None) -> bool:
    """Close a deal if what was just handed over meets it, and say whether it did."""
    scene, deal = play.scene, with_person(play.scene, who)
    if not deal or (thing != deal.thing if deal.thing else money < deal.money):
        return False
    _record(play, who, None)
    name = scene.name_of(who)
    if deal.due is None:
        grant(play, who, deal.gives)
        return True
    play.say("debt_paid", f"You keep your word to {name}.", who=name)
    if play.mark("repaid", who, scene.actor):
        play.shift_regard(who, 1)
        play.ruleset.affect(play, "renown", RENOWN_FOR_KEEPING)
    return True


def grant(play: Play, who: str, thing: str | None) -> None:
    """Do the favour: hand a thing over, or with none, come along."""
    scene, name = play.scene, play.scene.name_of(who)
    if thing is None:
        play.emit(events.Sent(person=who, to=scene.actor))
        play.say("follows", f"{name} agrees to come with you.", who=name)
        return
    play.gain(thing, who if thing in scene.held_by(who) else None)
    what = definite(scene.name_of(thing))
    play.say("handed_over", f"{name} gives you {what}.", who=name, what=what)


def break_overdue(play: Play) -> None:
    scene = play.scene
    for deal in open_deals(scene):
        if deal.due is not None and deal.due <= play.state.minute:
            _record(play, deal.person, None)
            name = scene.name_of(deal.person)
            play.paragraph()
            play.say("debt_broken", f"The time for keeping your word to {name} has passed.", who=name)
            play.mark("grudge", deal.person, scene.actor, "word")
            play.shift_regard(deal.person, -2)
            play.ruleset.affect(play, "renown", RENOWN_FOR_BREAKING)
