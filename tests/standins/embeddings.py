"""A stand-in for an OpenAI-compatible embeddings endpoint. Texts that share words or spelling come out near."""

import math
import re
import zlib

from salesagent.text import fold
from tests.standins.server import Response, StandIn

DIMENSIONS = 384
MODEL = "stand-in"


def vector(text, dimensions=DIMENSIONS):
    """A hashed bag of words and character trigrams, of length one."""
    values = [0.0] * dimensions
    for word in re.findall(r"\w+", fold(text)) or ["?"]:
        padded = f"<{word}>"
        for feature in [word, *(padded[i : i + 3] for i in range(len(word)))]:
            digest = zlib.crc32(feature.encode())
            values[digest % dimensions] += 1 if digest >> 31 else -1
    length = math.hypot(*values)
    return [round(value / length, 6) for value in values] if length else [1.0, *values[1:]]


class Embeddings(StandIn):
    """Set `failing` to answer 503, `answer` to send a Response of your own, or `dimensions` to act as another model."""

    def __init__(self, **options):
        super().__init__(**options)
        self.reset()

    def reset(self):
        self.failing = False
        self.answer = None
        self.dimensions = DIMENSIONS
        self.requests.clear()

    @property
    def base_url(self):
        return f"{self.url}/v1"

    @property
    def texts(self):
        return [text for request in self.requests for text in request.json["input"]]

    def respond(self, request):
        if self.failing:
            return Response({"error": {"message": "The model is not loaded."}}, 503)
        if self.answer:
            return self.answer
        asked = request.json
        rows = [
            {"object": "embedding", "index": index, "embedding": vector(text, self.dimensions)}
            for index, text in enumerate(asked["input"])
        ]
        return Response({"object": "list", "model": asked["model"], "data": rows})
