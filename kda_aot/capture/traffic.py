"""Requests that lead a server through the forms of its Triton kernels.

Triton compiles a kernel again when an integer argument becomes 1 or a multiple of 16, or a pointer loses its 16-byte
alignment. Engines also choose tiles by the counts of tokens and requests in a step, and kernels by sampling options.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

Request = dict[str, Any]  # the body of a completion

_TOKENS = range(200, 1000)  # in every vocabulary, and clear of the special tokens at either end
_PAIR = [_TOKENS[0], _TOKENS[1]]
# Engines change tiles at these token counts. Each is sent with excesses that give every alignment.
_EDGES = (16, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096)
_EXCESSES = (0, 1, 2, 3, 4, 8)
_LONG = (8192, 8193, 16384, 16387, 33000)  # beyond the usual token budgets of a step
_BATCHES = (2, 3, 4, 8, 15, 16, 17, 32, 33, 64)
_STEP_SIZES = (2, 3, 4, 15, 16, 17)  # odd, even and 16, with one more request or without
_DECODERS = (1, 2, 3, 4, 8, 15, 16, 17, 32)
# With the sampled token, these reach every power of two up to 32, as well as 1 and 16 exactly.
_LOGPROBS = (0, 1, 3, 5, 8, 15, 20)
_HEADROOM = 8  # SGLang refuses a prompt within a few tokens of the model's limit

# Two allowed tokens soon repeat, so that n-gram speculation makes drafts, and accepts only some.
_REPEATING: Request = {"allowed_token_ids": _PAIR}
_RANDOM: Request = {"temperature": 0.8, "top_p": 1.0, "top_k": -1}  # whatever the model's defaults are
_TRUNCATING: tuple[Request, ...] = (
    _RANDOM | {"top_p": 0.9},
    _RANDOM | {"top_k": 20},
    _RANDOM | {"top_p": 0.9, "top_k": 20},
)
_SAMPLING: tuple[Request, ...] = (
    {},
    {"temperature": 1.0},
    {"temperature": 0.8, "top_p": 0.9},
    _RANDOM,
    _RANDOM | {"temperature": 1.0},
    _RANDOM | {"min_p": 0.05},
    *_TRUNCATING,
    *(options | {"seed": 1} for options in (_RANDOM, *_TRUNCATING)),
    {"frequency_penalty": 0.5, "presence_penalty": 0.5},
    {"repetition_penalty": 1.1},
    {"logit_bias": {str(token): 50 for token in _PAIR}},
    {"min_tokens": 2, "stop_token_ids": [_TOKENS[-1]], "ignore_eos": False},
    {"bad_words": ["never"]},
    {"n": 2, "temperature": 1.0},
)


class Round(NamedTuple):
    """The requests of a wave are sent together, once the last wave has been answered."""

    waves: Sequence[Sequence[Request]]
    background: Sequence[Request] = ()  # decoding from before the first wave, until the last is answered


class Traffic:
    def __init__(self, max_length: int) -> None:
        self._max_length = max_length
        self._random = random.Random()  # unseeded, or a second run would find its prompts in the prefix cache

    def phases(self) -> dict[str, list[Round]]:
        return {
            "prompt lengths": [_in_turn(self._lengths())],
            "batch sizes": [Round(list(self._batches()))],
            "sampling options": [_in_turn(self._options()), Round(list(self._sampling_batches()))],
            "cached prefixes": list(self._prefixes()),
            "prefill beside decode": list(self._mixes()),
            "long prompts": list(self._long_prompts()),
            "crowds": [Round([self._crowd(48) for _ in range(3)])],
        }

    def request(self, prompt: int | list[int], count: int = 2, options: Request | None = None) -> Request:
        """`prompt` is a length, or the tokens. It is cut to fit the model."""
        count = min(count, self._max_length // 2)
        tokens = self._tokens(prompt) if isinstance(prompt, int) else prompt
        body = {"prompt": tokens[: max(self._max_length - count - _HEADROOM, 1)], "max_tokens": count}
        return body | {"temperature": 0, "ignore_eos": True} | (options or {})

    def _tokens(self, count: int) -> list[int]:
        return self._random.choices(_TOKENS, k=count)

    def _batch(self, lengths: Sequence[int], count: int = 2) -> Request:
        """The prompts of one request reach the engine together."""
        return self.request(1, count) | {"prompt": [self.request(length, count)["prompt"] for length in lengths]}

    def _fitting(self, lengths: Sequence[int]) -> list[int]:
        return sorted({min(length, self._max_length) for length in lengths})

    def _lengths(self) -> Iterator[Request]:
        lengths = [*range(1, 16), *(edge + excess for edge, excess in product(_EDGES, _EXCESSES))]
        return map(self.request, self._fitting(lengths))

    def _batches(self) -> Iterator[list[Request]]:
        for size in _BATCHES:
            yield from ([self._batch([length] * size, 4)] for length in (1, 16, 37))
            # An idle engine starts on the first prompt alone. Behind a long one, the others share a step.
            yield [self._batch([1024, *[5] * size], 4)]
        # Many prompts also fill a step where the engine cuts a single one at its cache's blocks.
        for excess in _EXCESSES:
            yield [self._batch([1024, *[256] * 16, 256 + excess])]
        # One kernel may be specialised on both a step's count of requests and its count of tokens.
        for size, excess in product(_STEP_SIZES, (0, 1, 2)):
            yield [self._batch([1024, *[16] * (size - 1), 16 + excess])]
        yield self._draining(260, [{}])
        yield self._draining(40, [_REPEATING])

    def _draining(self, size: int, options: Sequence[Request]) -> list[Request]:
        """Requests that end one after another, so that decoding passes through the batch sizes below `size`."""
        counts = [12 + min(number, 36) + number // 8 for number in range(size)]
        return [self.request(9, count, options[number % len(options)]) for number, count in enumerate(counts)]

    def _options(self) -> Iterator[Request]:
        for options, repeating in product(_SAMPLING, ({}, _REPEATING)):
            yield self.request(self._tokens(20) + _PAIR * 2, 8, options | repeating)
        for count in _LOGPROBS:
            for options in ({}, _RANDOM, _REPEATING):
                yield self.request(self._tokens(20) + _PAIR * 2, 6, options | {"logprobs": count})
            yield self.request(33, 1, {"prompt_logprobs": count})
        for length in (1, 2, 16, 17, 1025):
            yield self.request(length, 1, {"prompt_logprobs": 0})
            yield self.request(length, 1, {"echo": True, "logprobs": 1})
        # A prompt with all our tokens lets n-gram speculation draft where no option touches the logits.
        for options in ({}, {"logprobs": 0}, _RANDOM | {"temperature": 1.0}):
            yield self.request(self._random.sample(_TOKENS, len(_TOKENS)), 48, options)

    def _sampling_batches(self) -> Iterator[list[Request]]:
        for options in _TRUNCATING:
            yield self._draining(70, [options | {"seed": 1}])  # a seed rules out a sampler that is not Triton's
        yield self._draining(70, [{}, *_TRUNCATING])
        yield self._draining(40, [{"logprobs": 0}, {"logprobs": 0} | _REPEATING])
        yield self._draining(40, _SAMPLING)

    def _prefixes(self) -> Iterator[Round]:
        shared = self._tokens(min(7000, self._max_length * 3 // 4))

        def hits() -> list[Request]:
            cuts, tails = (len(shared), len(shared) * 5 // 6), (0, 1, 9, 16, 333, 900)
            return [self.request(shared[:cut] + self._tokens(tail), 4) for cut, tail in product(cuts, tails)]

        yield _in_turn(iter([self.request(shared, 4), *hits()]))
        yield Round([[*hits(), self.request(40), self.request(1)]])
        yield Round([*([hit] for hit in hits()[:5]), hits()], self._decoders(3))

    def _decoders(self, count: int) -> list[Request]:
        return [self.request(7, 256, _REPEATING if number % 2 else None) for number in range(count)]

    def _mixes(self) -> Iterator[Round]:
        """An engine puts the decoding requests first, so their count sets the alignment of the prompts' tensors."""
        for count in _DECODERS:
            lengths = (1, 2, 16, 48 - count, 37, 256 - count, 700, 2048 - count, 4000)
            alone = [self.request(length) for length in lengths]
            together = [self._batch([21] * size) for size in (2, 16 - count % 16, 16)]
            scored = self.request(40, 2, {"prompt_logprobs": 0, "logprobs": 0})
            yield Round([[request] for request in (*alone, *together, scored)], self._decoders(count))
        # Where prompts are cut at cache blocks, only the decoding requests leave a large step unaligned.
        for count in (1, 2):
            yield Round(
                [[self.request(length)] for length in self._fitting(range(600, 4700, 500))], self._decoders(count)
            )

    def _long_prompts(self) -> Iterator[Round]:
        yield _in_turn(map(self.request, self._fitting(_LONG)))
        yield Round([[self.request(9000, 1, {"prompt_logprobs": 0})], [self.request(500, 160, _REPEATING)]])
        for count in (1, 2):
            yield Round([[self.request(17000), self.request(50)]], self._decoders(count))

    def _crowd(self, size: int) -> list[Request]:
        choose, lengths = self._random.choice, (1, 2, 3, 15, 16, 64, 65, 200, 700, 1500)
        options = ({}, _REPEATING, {"logprobs": 0}, *_TRUNCATING)
        return [self.request(choose(lengths), choose(range(1, 32)), choose(options)) for _ in range(size)]


def _in_turn(requests: Iterator[Request]) -> Round:
    return Round([[request] for request in requests])
