"""The `Model` behind an OpenAI-compatible endpoint."""

import json
import re
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic import BaseModel

from runner.llm.failures import CallFailed, Cause
from runner.llm.model import FalseStart, Message, Model, ModelError, T
from runner.llm.prompts import render
from runner.llm.redact import redact, scrub
from runner.settings import DEFAULT_MODEL, Settings

if TYPE_CHECKING:
    from runner.llm.endpoint import Endpoint

COOLING_OFF = 3.0  # seconds: enough to reach from a turn's reading to its telling
_BEFORE_SCHEMAS = re.compile(r"gpt-3|gpt-4(-|$)")  # LangChain would swap the schema for a tool call


def connect(settings: Settings) -> Model | None:
    """The configured model, if any. Nothing is contacted yet. Keep it: it remembers the server's ways."""
    return ChatModel(settings) if settings.has_model else None


def check_connection(settings: Settings) -> str:
    """Make one small call. Returns a sentence, or raises `ModelError` saying what to fix."""
    if not settings.has_model:
        raise ModelError("No model is set. Set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.")
    try:
        with closing(ChatModel(settings).stream([Message("user", render("model_check"))])) as reply:
            next(reply)
    except CallFailed as error:
        said = f" It said: {error.detail}" if error.detail and error.cause is Cause.REJECTED else ""
        raise ModelError(f"{error} {error.cause.advice}{said}") from None
    if settings.base_url and settings.model == DEFAULT_MODEL:  # a local server answers to any name
        return "The server's model answered."
    return scrub(f"The model {settings.model} answered.", _key(settings))


class ChatModel:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings = settings
        self._clock = clock
        self._outage: tuple[Cause, float] | None = None  # and when to try again
        self._takes_schemas = not _BEFORE_SCHEMAS.match(settings.model)
        self._reasons_unmarked = False

    def stream(self, messages: Sequence[Message]) -> Generator[str]:
        key = _key(self._settings)
        raw = shown = ""
        with closing(self._call(messages)) as pieces:
            for piece in pieces:
                raw += piece
                if self._reasons_unmarked or not piece:
                    continue
                text = redact(raw, key, growing=True)
                if not text.startswith(shown):
                    self._reasons_unmarked = True
                elif text != shown:
                    yield text[len(shown) :]
                    shown = text
        text = self._finished(raw)
        if not text.startswith(shown):
            raise FalseStart(text)
        if text != shown:
            yield text[len(shown) :]

    def extract(self, messages: Sequence[Message], schema: type[T]) -> T:
        if self._takes_schemas:
            try:
                return _parse(self._finished("".join(self._call(messages, schema))), schema)
            except CallFailed as error:
                if not _blames_the_schema(error):
                    raise
        found = _parse(self._finished("".join(self._call(_asking_for(schema, messages)))), schema)
        self._takes_schemas = False
        return found

    def _finished(self, raw: str) -> str:
        if text := redact(raw, _key(self._settings)):
            return text
        raise CallFailed(Cause.BLANK)

    def _call(self, messages: Sequence[Message], schema: type[BaseModel] | None = None) -> Generator[str]:
        if self._outage and self._clock() < self._outage[1]:
            raise CallFailed(self._outage[0])
        try:
            yield from self._endpoint.call(messages, schema)
        except CallFailed as error:
            if error.cause in (Cause.UNREACHABLE, Cause.STALLED):
                self._outage = error.cause, self._clock() + COOLING_OFF
            raise

    @cached_property
    def _endpoint(self) -> "Endpoint":
        from runner.llm.endpoint import Endpoint

        settings = self._settings
        try:
            return Endpoint(
                url=settings.base_url, key=_key(settings), model=settings.model, timeout=settings.timeout
            )
        except Exception:  # an address, proxy or certificate setting that the HTTP library cannot use
            raise CallFailed(Cause.UNREACHABLE) from None


def _key(settings: Settings) -> str:
    return settings.api_key.get_secret_value() if settings.api_key else ""


def _blames_the_schema(error: CallFailed) -> bool:
    if error.cause is Cause.SERVER:
        return bool(re.search(r"response_format|schema|grammar", error.detail, re.IGNORECASE))
    return error.cause in (Cause.REJECTED, Cause.MALFORMED)


def _asking_for(schema: type[BaseModel], messages: Sequence[Message]) -> list[Message]:
    """`messages` with the schema spelt out in the system prompt, of which many servers allow only one."""
    request = render("model_json", schema=json.dumps(schema.model_json_schema(), separators=(",", ":")))
    if messages and messages[0].role == "system":
        return [Message("system", f"{messages[0].content}\n\n{request}"), *messages[1:]]
    return [Message("system", request), *messages]


def _parse(reply: str, schema: type[T]) -> T:
    """The JSON object in `reply`, whatever prose or code fence surrounds it."""
    with suppress(ValueError, RecursionError):
        start = reply.index("{")
        _, end = json.JSONDecoder().raw_decode(reply, start)
        return schema.model_validate_json(reply[start:end])
    raise CallFailed(Cause.MALFORMED)
