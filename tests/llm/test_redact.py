import pytest

from runner.llm.redact import redact

KEY = "sk-test-0123456789abcdef"
STORY = "The lock holds."


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>Hmm.</think>\n{STORY}",
        f'<thinking effort="low">Hmm.</thinking >{STORY}',
        f"<think>Hmm <think>hmm</think> hmm.</think>{STORY}",
        f"<think>Hmm <analysis> hmm.</think>{STORY}",
        f"[THINK]Hmm.[/THINK]{STORY}",
        f"◁think▷Hmm.◁/think▷{STORY}",
        f"<|channel|>analysis<|message|>Hmm.<|end|><|start|>assistant<|channel|>final<|message|>{STORY}",
        f"{STORY}<reflection>Hmm",
        f"{STORY}</thi",
    ],
)
def test_no_reasoning_shows_wherever_the_reply_is_split(reply):
    for end in range(len(reply) + 1):
        assert STORY.startswith(redact(reply[:end], KEY, growing=True))
    assert redact(reply, KEY) == STORY


@pytest.mark.parametrize("text", ["You think 2 < 3 [sic].", "It is <b>shut</b>", "The lock holds"])
def test_ordinary_text_is_untouched(text):
    assert redact(text, KEY) == text


def test_most_of_a_key_at_the_end_of_a_reply_is_dropped():
    assert redact(f"It says {KEY[:-1]}", KEY) == "It says "


@pytest.mark.parametrize("placeholder", ["", "x", "local", "anything"])
def test_a_placeholder_key_is_an_ordinary_word(placeholder):
    assert redact("The local ox eats anything.", placeholder) == "The local ox eats anything."
