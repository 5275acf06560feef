"""What is said at a stall. People rarely say "buy": they say what they would like, or ask what it costs."""

from collections.abc import Sequence

from runner.core.intent import Intent
from runner.core.moves.trade import price
from runner.core.scene import Scene
from runner.core.words import definite
from runner.reading import Recent, mentions, quantities
from runner.reading.clauses import with_verb
from runner.reading.intents import build
from runner.reading.patterns import SHOPPING, SPEECH, WANTING
from runner.reading.quantities import is_numeric
from runner.reading.tokens import Token, plain


def at_a_stall(tokens: Sequence[Token], scene: Scene, recent: Recent) -> Intent | None:
    traders = [scene.person(who) for who in scene.people_here()]
    selling, buying = any(it.sells for it in traders), any(it.buys for it in traders)
    if not (selling or buying):
        return None
    said, found = plain(it for it in tokens if it.word[0].isalnum()), mentions.find(tokens, scene)
    if SHOPPING["otherwise"].search(said):
        return None
    if SHOPPING["declining"].match(said):
        return Intent(task="refrain", summary="decline")
    own = mentions.pick(found, "carried")
    if buying and own and SHOPPING["valuing"].search(said):
        summary = f"ask what {definite(scene.name_of(own))} would fetch"
        return Intent(task="browse", summary=summary, thing=own, selling=True)
    if buying and own and SHOPPING["selling"].search(said):
        return Intent(task="sell", summary=f"sell {definite(scene.name_of(own))}", thing=own)
    ware = next((it for it in found if it.kind == "sold"), None)
    last = recent.intents[-1] if recent.intents else None
    dealing = last is not None and scene.task(last).move in ("browse", "haggle", "buy")
    if dealing and SHOPPING["accepting"].search(said) and (thing := _in_question(scene, recent)):
        return Intent(task="buy", summary=f"buy {definite(scene.name_of(thing))}", thing=thing)
    if selling and SHOPPING["bidding"].search(said) and (bid := _bid(tokens, ware, scene, recent)):
        return bid
    if selling and SPEECH["haggling"].search(said):
        return Intent(task="haggle", summary="haggle", thing=ware.id if ware else None)
    if selling and SHOPPING["pricing"].search(said):
        named = tokens[ware.start : ware.end] if ware else ()
        return build(with_verb("browse", "browse", named), "browse", scene, recent)
    start = next((it.end + 1 for it in found if it.kind == "person" and _is_hailed(it, tokens)), 0)
    if ware and (wish := WANTING.fullmatch("".join(f"{it.word} " for it in tokens[start : ware.start]))):
        if wish["wish"] or "please" in said or (dealing and said.startswith(("and ", "also "))):
            wanted = [*filter(is_numeric, tokens[: ware.start]), *tokens[ware.start : ware.end]]
            return build(with_verb("buy", "buy", wanted), "buy", scene, recent)
    return None


def _is_hailed(who: mentions.Mention, tokens: Sequence[Token]) -> bool:
    return who.start == 0 and plain(tokens[who.end : who.end + 1]) == ","


def _in_question(scene: Scene, recent: Recent) -> str | None:
    """The ware that was last spoken of."""
    return next((it.thing for it in recent.intents[:-3:-1] if it.thing and scene.seller_of(it.thing)), None)


def _bid(
    tokens: Sequence[Token], ware: mentions.Mention | None, scene: Scene, recent: Recent
) -> Intent | None:
    """Money offered for a ware is no bribe: it buys the ware, or else begins a haggle."""
    thing = ware.id if ware else _in_question(scene, recent)
    offer = quantities.money(tokens, scene.world.coin, scene.purse)
    if not (offer and thing and (seller := scene.seller_of(thing))):
        return None
    if offer < price(scene, seller, thing):
        return Intent(task="haggle", summary="haggle", target=seller, thing=thing)
    return Intent(task="buy", summary=f"buy {definite(scene.name_of(thing))}", target=seller, thing=thing)


def further_wares(tokens: Sequence[Token], scene: Scene) -> str:
    """ "I'll take bread and a rope" leaves the rope still to buy."""
    at = next((i for i, it in enumerate(tokens) if i and it.word == "and"), len(tokens))
    more = tokens[at + 1 :]
    wanted = any(it.kind == "sold" and it.start < 3 for it in mentions.find(more, scene))
    return " ".join(["buy", *(it.raw for it in more)]) if wanted else ""
