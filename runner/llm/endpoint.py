"""One streamed chat completion through LangChain. This module is slow to import."""

import threading
from collections.abc import Generator, Sequence
from contextlib import closing
from queue import Empty, SimpleQueue
from typing import Any, cast

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable, RunnableSequence
from langchain_openai import ChatOpenAI
from langsmith import tracing_context
from pydantic import BaseModel, SecretStr

from runner.llm.failures import CallFailed, Cause, cause_of
from runner.llm.model import Message
from runner.llm.redact import scrub

OPENAI_URL = "https://api.openai.com/v1"
MAX_TOKENS = 1500  # room for brief reasoning; with a 2,500-token prompt it fits a context of 4,096
_MAX_CHARACTERS = 8 * MAX_TOKENS  # for servers that ignore the limit

_Chat = Runnable[LanguageModelInput, BaseMessage]
_Inbox = SimpleQueue[str | CallFailed | None]


class Endpoint:
    def __init__(self, *, url: str | None, key: str, model: str, timeout: float) -> None:
        self._key = key
        self._timeout = timeout
        self._local = not key
        self._chat = ChatOpenAI(
            model=model,
            base_url=url or OPENAI_URL,
            api_key=SecretStr(key or "none"),  # the SDK insists on one
            timeout=timeout,
            max_retries=0,
            max_completion_tokens=MAX_TOKENS,
            use_responses_api=False,
            stream_usage=False,
            openai_proxy=None,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def call(self, messages: Sequence[Message], schema: type[BaseModel] | None = None) -> Generator[str]:
        """The raw reply in pieces, or `CallFailed`. With `schema`, the server is asked to keep to it.

        A thread reads the reply, because keep-alive comments would reset a socket's timeout for ever.
        """
        inbox: _Inbox = SimpleQueue()
        abandoned = threading.Event()
        threading.Thread(target=self._relay, args=(messages, schema, inbox, abandoned), daemon=True).start()
        try:
            while (item := inbox.get(timeout=self._timeout)) is not None:
                if isinstance(item, CallFailed):
                    raise item
                yield item
        except Empty:
            raise CallFailed(Cause.STALLED) from None
        finally:
            abandoned.set()

    def _relay(
        self,
        messages: Sequence[Message],
        schema: type[BaseModel] | None,
        inbox: _Inbox,
        abandoned: threading.Event,
    ) -> None:
        begun = False
        try:
            with tracing_context(enabled=False), closing(self._pieces(messages, schema)) as pieces:
                for piece in pieces:
                    if abandoned.is_set():
                        break
                    begun = True
                    inbox.put(piece)
        except Exception as error:  # a server can send anything, and the libraries raise accordingly
            inbox.put(self._explain(error, begun=begun))
        else:
            inbox.put(None)

    def _pieces(self, messages: Sequence[Message], schema: type[BaseModel] | None) -> Generator[str]:
        chat: _Chat = self._chat if schema is None else self._structured(schema)
        if self._local:  # small models drift at a server's default; hosted ones may refuse any other
            chat = chat.bind(extra_body={"temperature": 0 if schema else 0.5})
        stream = chat.stream([message._asdict() for message in messages])
        size, spoke, finished = 0, False, False
        with closing(cast("Generator[BaseMessage]", stream)) as chunks:
            for chunk in chunks:
                finish = chunk.response_metadata.get("finish_reason")
                if _is_refusal(chunk):
                    raise CallFailed(Cause.REFUSED)
                if finish == "error":
                    raise CallFailed(Cause.SERVER)
                yield chunk.text[: _MAX_CHARACTERS - size]
                size += len(chunk.text) or 1
                spoke, finished = spoke or bool(chunk.text), finished or bool(finish)
                # An empty reply is read to its end, where LangChain reports a structured call's refusal.
                if (finished and spoke) or size >= _MAX_CHARACTERS:
                    return
        if not finished:
            raise CallFailed(Cause.CUT)

    def _structured(self, schema: type[BaseModel]) -> _Chat:
        """LangChain's structured output without its parser, which would trip over reasoning."""
        strict = openai.pydantic_function_tool(schema)["function"]
        form = {"name": strict["name"], "schema": strict["parameters"], "strict": True}
        chain = self._chat.with_structured_output(form, method="json_schema")
        return cast("RunnableSequence[LanguageModelInput, Any]", chain).first

    def _explain(self, error: Exception, *, begun: bool) -> CallFailed:
        match error:
            case CallFailed():
                return error
            case openai.LengthFinishReasonError():
                return CallFailed(Cause.BLANK)
            case openai.APITimeoutError():
                return CallFailed(Cause.STALLED)
            case openai.APIConnectionError():
                return CallFailed(Cause.CUT if begun else Cause.UNREACHABLE)
            case openai.APIError():
                status = error.status_code if isinstance(error, openai.APIStatusError) else None
                complaint = error.body.get("message") if isinstance(error.body, dict) else None
                detail = " ".join(scrub(str(complaint or error.message), self._key).split())[:300]
                return CallFailed(cause_of(status, f"{error.code} {error.type} {detail}"), status, detail)
            case _:
                return CallFailed(Cause.CUT if begun else Cause.FOREIGN)


def _is_refusal(chunk: BaseMessage) -> bool:
    return (
        chunk.response_metadata.get("finish_reason") == "content_filter"
        or chunk.response_metadata.get("normalized_finish_reason") == "refusal"
        or bool(chunk.additional_kwargs.get("refusal"))
    )
