"""A language model behind any OpenAI-style chat API, such as Ollama's or vLLM's.

export CHAT_URL=http://localhost:11434/v1 CHAT_MODEL=qwen3    # and CHAT_KEY, if it needs one
crab bench agents/examples/language_model.py:Chat --track sprint --seeds 5 --json chat.json
"""

import json
import os
from urllib.request import Request, urlopen

MEMORY = 10  # turns that the model sees, after the first page, which has the rules


class Chat:
    def __init__(self) -> None:
        self.url, self.model = os.environ["CHAT_URL"], os.environ["CHAT_MODEL"]
        self.messages: list[dict[str, str]] = []

    def answer(self, page: str) -> str:
        """If this fails with HTTP 429 or the like, it is called again with the same page."""
        first, *later = messages = [*self.messages, {"role": "user", "content": page}]
        body = {"model": self.model, "messages": [first, *later[-2 * MEMORY :]]}
        headers = {"Content-Type": "application/json"}
        if key := os.environ.get("CHAT_KEY"):
            headers["Authorization"] = f"Bearer {key}"
        request = Request(f"{self.url}/chat/completions", json.dumps(body).encode(), headers)
        with urlopen(request, timeout=300) as response:
            text = json.load(response)["choices"][0]["message"]["content"] or ""
        self.messages = [*messages, {"role": "assistant", "content": text}]
        return text
