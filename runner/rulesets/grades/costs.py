"""Every failure costs something. The cost is picked to fit the task, before any narration."""

from runner.core.intent import Intent, Ruling
from runner.core.play import Play
from runner.core.tables import CostKind
from runner.core.vocabulary import Grade
from runner.core.words import definite
from runner.rulesets.grades.meters import shift
from runner.rulesets.grades.numbers import NUMBERS
from runner.rulesets.grades.odds import grade_of


def charge_failure(play: Play, intent: Intent, ruling: Ruling) -> None:
    scene, grade = play.scene, grade_of(ruling)
    fitting = scene.task(intent).costs
    if ruling.rule in ("line", "past"):
        fitting = ("regard",)
    elif intent.way or ruling.rule in ("power", "technology", "plan"):
        fitting = ()  # the author's prose, or the absurdity, shows no wound or loss
    if not play.costs and not any(_charge(play, intent, kind, grade) for kind in fitting):
        _charge_stress(play, NUMBERS.costs["stress"][grade])
    if scene.place.wilds and not any(cost.kind == "peril" for cost in play.costs):
        play.shift_peril(1)


def _charge(play: Play, intent: Intent, kind: CostKind, grade: Grade) -> bool:
    """Apply one kind of cost, if the character has it to lose."""
    scene = play.scene
    match kind:
        case "wound":
            shift(play, "vitality", -NUMBERS.costs["wound"][grade])
            if not scene.person_in(intent):
                play.say("cost.wound", "You are hurt.")
        case "fatigue":
            if shift(play, "fatigue", NUMBERS.costs["fatigue"][grade]):
                play.say("cost.fatigue", "The effort tires you.")
        case "money":
            play.pay(max(intent.offer, NUMBERS.costs["money"][grade]))
            if play.costs:
                play.say("cost.money", "You lose money by it.")
        case "regard":
            if (who := scene.person_in(intent)) in scene.people_here():
                play.shift_regard(who, -1)
        case "item":
            tool = scene.tool(scene.task(intent).needs or "")
            if tool in scene.carried and not scene.thing(tool).key:
                what = definite(scene.name_of(tool))
                play.part_with(tool, as_cost=True)
                play.say("cost.item", f"You break {what}.", what=what)
    return bool(play.costs)


def _charge_stress(play: Play, amount: int) -> None:
    """A full meter passes the cost on: from Stress to Fatigue, and from Fatigue to Vitality."""
    if shift(play, "stress", amount):
        if play.beats and play.beats[-1].kind:
            play.say("cost.stress", "It rattles you.")
    elif shift(play, "fatigue", NUMBERS.overflow["stress_to_fatigue"]):
        play.say("cost.frayed", "Your nerves can take no more, and it drains you.")
    else:
        shift(play, "vitality", -NUMBERS.overflow["to_wound"])
        play.say("cost.spent", "You have nothing left to give, and your body pays.")
