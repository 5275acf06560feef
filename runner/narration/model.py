"""The narrator that has a chat model tell an outcome."""

from collections.abc import Callable, Generator, Sequence

from runner.core.outcome import Outcome
from runner.llm.model import FalseStart, Message, Model
from runner.narration import Exchange, review, tidy
from runner.narration.prompt import narrator_prompt, words_wanted

_OVERRUN = 100  # words past the length asked for, at which the narrator stops listening


class ModelNarrator:
    def __init__(self, model: Model) -> None:
        self._model = model

    def tell(
        self,
        outcome: Outcome,
        *,
        setting: str,
        said: str,
        recent: Sequence[Exchange],
        on_text: Callable[[str], None] | None = None,
    ) -> str:
        """The telling, from one model call, or `ModelError`.

        `on_text` gets the whole text so far. That is a draft: only the text returned has been checked.
        """
        show = on_text or (lambda _: None)
        prompt = narrator_prompt(outcome, setting=setting, said=said, recent=recent)
        telling = tidy.finished(self._listen(prompt, recent, words_wanted(outcome) + _OVERRUN, show))
        review.check(telling, outcome, recent)
        review.check_against_examples(telling, prompt[0].content.removesuffix(setting), outcome)
        telling = review.with_clues(telling, outcome)
        show(telling)
        return telling

    def _listen(
        self,
        prompt: Sequence[Message],
        recent: Sequence[Exchange],
        most_words: int,
        show: Callable[[str], None],
    ) -> str:
        reply = ""
        pieces = self._model.stream(prompt)
        try:
            for piece in pieces:
                reply += piece
                review.check_opening(reply, recent)
                if (loop := tidy.loop_start(reply)) is not None:
                    return reply[:loop]
                if len(reply.split()) > most_words:
                    return reply.rsplit(maxsplit=len(reply.split()) - most_words)[0]
                if draft := tidy.plain(reply):
                    show(draft)
        except FalseStart as error:
            return error.reply
        finally:
            if isinstance(pieces, Generator):
                pieces.close()
        return reply
