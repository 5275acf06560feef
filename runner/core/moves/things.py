"""Taking, dropping, giving and using things."""

from runner.core import deals, effects, obstacles, plans
from runner.core.intent import EVERYTHING, Intent, Refusal
from runner.core.moves import looking, recovery
from runner.core.moves.base import MoveRules
from runner.core.moves.presence import named_is_here, needs_someone
from runner.core.party import roster
from runner.core.play import Play
from runner.core.scene import UNLISTED, Scene
from runner.core.words import bare, capital, definite, series

MOST_KEEPSAKES = 12
SMALLEST_GIFT = 2  # in coin: less than this earns thanks but no regard


def _must_be_takeable(scene: Scene, intent: Intent) -> Refusal | None:
    thing = intent.thing
    if scene.open_handed or intent.target in scene.people_here(down=True):
        return None
    if thing == EVERYTHING:
        return None if _loose(scene) else Refusal(reason="There is nothing here to take.")
    if thing in scene.lying_here:
        guard = scene.guard_of(thing)
        return obstacles.in_the_way(scene, guard) if guard else None
    if thing and (refusal := _must_be_there_first(scene, thing)):
        return refusal
    if thing and (seller := scene.seller_of(thing)):
        price = scene.coins(scene.thing(thing).price)
        return Refusal(
            reason=f"{capital(scene.name_of(seller))} wants {price} for that. Buy it, or steal it."
        )
    if thing in scene.carried and not thing.startswith(UNLISTED):
        return Refusal(reason=f"You already have {definite(scene.name_of(thing))}.")
    if thing and not thing.startswith(UNLISTED):
        return Refusal(reason=f"There is no {bare(scene.name_of(thing))} here for the taking.")
    if intent.target:
        what = definite(scene.name_of(intent.target))
        if intent.target in scene.people_here() and intent.named not in what.casefold():
            return Refusal(reason=f"{capital(what)} is watching. Ask for it, or steal it.")
        if intent.target in scene.features() and plans.properties_of(scene, intent.target):
            return Refusal(reason=f"You can make use of {what} right here. Say what you do with it, and why.")
        return Refusal(reason=f"You can't carry off {what}.")
    return _must_be_a_keepsake(scene, intent)


def _must_be_there_first(scene: Scene, thing: str) -> Refusal | None:
    """When two reach for one thing, the second is told who has it."""
    who = scene.state.table.get(f"took:{scene.here}:{thing}")
    if not isinstance(who, str) or who == scene.actor or thing not in scene.held_by(who):
        return None
    return Refusal(
        reason=f"{scene.name_of(who)} got to {definite(scene.name_of(thing))} first, and has it now."
    )


def _must_be_a_keepsake(scene: Scene, intent: Intent) -> Refusal | None:
    """An ordinary unlisted thing can be picked up, and is worth nothing."""
    noun = intent.named.rpartition(" ")[2]
    if not noun:
        return Refusal(reason="What do you want to take?")
    if noun in scene.tables.valuables or intent.far or not named_is_here(scene, intent):
        return Refusal(reason=f"There is no {intent.named} here for the taking.")
    if noun in scene.tables.scenery | scene.tables.landmarks | scene.tables.animals | scene.tables.everywhere:
        return Refusal(reason=f"You can't carry off the {intent.named}.")
    if sum(count for thing, count in scene.carried.items() if thing.startswith(UNLISTED)) >= MOST_KEEPSAKES:
        return Refusal(reason="Your pockets are full of odds and ends. Drop something first.")
    return None


def _loose(scene: Scene) -> list[str]:
    return [thing for thing in scene.lying_here if not scene.guard_of(thing)]


def take(play: Play, intent: Intent) -> None:
    scene = play.scene
    if intent.target in scene.people_here(down=True):
        looking.loot(play, intent.target)
        return
    wanted = _loose(scene) if intent.thing == EVERYTHING else [intent.thing or UNLISTED + intent.named]
    for thing in wanted:
        lying = scene.lying_here.get(thing, 0)
        play.gain(thing, scene.here if lying else None, lying or 1)
        if lying and len(play.hearers()) > 1:
            play.keep(f"took:{scene.here}:{thing}", scene.actor)
    what = series(definite(scene.name_of(thing)) for thing in wanted)
    play.say("take", f"You take {what}.", what=what)
    if len(wanted) == 1 and wanted[0] in scene.world.things and play.mark("handled", scene.seat, wanted[0]):
        play.tell(scene.thing(wanted[0]).description)


def must_carry_it(scene: Scene, intent: Intent) -> Refusal | None:
    if scene.open_handed or intent.thing in scene.carried:
        return None
    what = bare(scene.name_of(intent.thing)) if intent.thing in scene.world.things else intent.named
    if intent.thing and intent.object and intent.object[-1] in what.split():
        what = intent.object[-1]  # the rest of its name may be news to them
    if what in scene.tables.everywhere:
        return Refusal(reason="You can't well do without that.")
    if what in ("coin", "money", *scene.world.coin) and scene.purse:
        return Refusal(reason=f"You have {scene.coins(scene.purse)}. Say how much, and whom it is for.")
    have = series(scene.name_of(thing) for thing in scene.carried) or "nothing"
    return Refusal(reason=f"{f'You have no {what}.' if what else 'Which thing?'} You are carrying {have}.")


def drop(play: Play, intent: Intent) -> None:
    if intent.thing:
        what = definite(play.scene.name_of(intent.thing))
        play.part_with(intent.thing, play.scene.here)
        play.say("drop", f"You put down {what}.", what=what)


def _must_have_gift_and_taker(scene: Scene, intent: Intent) -> Refusal | None:
    if not intent.offer and (refusal := must_carry_it(scene, intent)):
        return refusal
    if intent.target in scene.company():
        return None
    who, thing = scene.person_in(intent), intent.thing
    if who and thing in scene.carried and scene.thing(thing).key:
        gift = scene.person(who).gifts.get(thing)
        if not gift or not scene.holds(gift.when):
            return Refusal(
                reason=f"You think better of it: you may yet need {definite(scene.name_of(thing))}."
            )
    return needs_someone(scene, intent, "give it to")


def _hand_over(play: Play, intent: Intent, who: str, thing: str | None) -> None:
    scene, handed = play.scene, []
    if thing:
        count = min(intent.count, scene.carried[thing])
        handed.append(definite(scene.name_of(thing)) + f" ({count} in all)" * (count > 1))
        with play.acting_as(who):
            play.gain(thing, scene.actor, count)
    if intent.offer:
        handed.append(scene.coins(intent.offer))
        play.pay(intent.offer, who)
        with play.acting_as(who):
            play.note("gain", f"+{scene.coins(intent.offer)}")
    with play.among((scene.actor, who) if intent.secretly else play.hearers()):
        play.say("", f"You hand {series(handed)} to {roster.name(play.state, who)}.")


def give(play: Play, intent: Intent) -> None:
    scene = play.scene
    who = scene.person_in(intent) or intent.target or ""
    thing = intent.thing if intent.thing in scene.carried else None
    if who in scene.company():
        _hand_over(play, intent, who, thing)
        return
    name = scene.name_of(who)
    what = definite(scene.name_of(thing)) if thing else scene.coins(intent.offer)
    if thing:
        play.part_with(thing, who)
    play.pay(intent.offer, who)
    if not scene.is_person(who):
        play.say("", f"You hand {what} to {name}.")
        return
    if thing:
        play.remember(who, "deed", f"gift {bare(what)}")
    gift = scene.person(who).gifts.get(thing or "")
    if deals.settle(play, who, intent.offer, thing) and not gift:
        return
    if gift and scene.holds(gift.when) and play.mark("gifted", who, thing or ""):
        play.tell(gift.text)
        effects.apply(play, gift.then.model_copy(update={"take": [t for t in gift.then.take if t != thing]}))
    elif (scene.thing(thing).price if thing else intent.offer) >= SMALLEST_GIFT and play.mark(
        "gifted", who, scene.actor
    ):
        play.say("gift", f"You give {what} to {name}, who is pleased.", what=what, who=name)
        play.shift_regard(who, 1)
    else:
        play.say("small_gift", f"You give {what} to {name}, who accepts it.", what=what, who=name)


def _must_be_usable(scene: Scene, intent: Intent) -> Refusal | None:
    if intent.target in scene.standing() and not intent.thing:
        return obstacles.in_the_way(scene, intent.target)
    if scene.open_handed or intent.thing in scene.at_hand() or (intent.target and not intent.thing):
        return None
    if not intent.thing and named_is_here(scene, intent):
        return None
    return must_carry_it(scene, intent)


def use(play: Play, intent: Intent) -> None:
    scene, name = play.scene, intent.thing
    if not name:
        if intent.target in scene.features():
            looking.examine(play, intent)
        else:
            play.say("idle_use", f"You try to {intent.summary}. Nothing comes of it.", do=intent.summary)
        return
    thing, what = scene.thing(name), definite(scene.name_of(name))
    if intent.task == "show" and (who := scene.person_in(intent)):
        play.say(
            "shown",
            f"You show {what} to {scene.name_of(who)}, who makes nothing of it.",
            what=what,
            who=scene.name_of(who),
        )
    elif recovery.use_as_written(play, name):
        pass
    elif {"food", "drink", "medicine"} & set(thing.tags):
        recovery.consume(play, intent)
    elif "light" in thing.tags:
        play.say("light", f"You hold up {what}. While you carry it, you can see in the dark.", what=what)
    else:
        play.say("ready", f"You have {what} ready, but nothing here calls for it.", what=what)


TAKE = MoveRules(take, _must_be_takeable)
DROP = MoveRules(drop, must_carry_it)
GIVE = MoveRules(give, _must_have_gift_and_taker)
USE = MoveRules(use, _must_be_usable)
