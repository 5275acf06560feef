"""The chat model client, its scripted stand-in and the prompt templates."""
