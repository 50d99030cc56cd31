"""The requests of the check, which shares none with the capture, and the gaps between log-probabilities."""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from .models import CROWD, VOCABULARY
from .server import Reply, Server

PAIR = [7, 8]  # with only these allowed, about half of the n-gram drafts succeed
_COUNT = 32
_MIXED_LENGTHS = (1, 2, 3, 15, 64, 65, 200, 700, 1500, 4000)
_SAMPLING = ({"top_p": 0.95}, {"top_k": 40, "seed": 5}, {"repetition_penalty": 1.2}, {"logprobs": 4})
_LONGEST_DECODE_STEP = 8  # in tokens of one request, with its drafts
_QUEUE_SECONDS, _QUEUE_SECONDS_EACH = 0.3, 0.006


class Answer(NamedTuple):
    prompt: list[int]
    reply: Reply


def tokens(seed: object, count: int) -> list[int]:
    return random.Random(str(seed)).choices(range(3, VOCABULARY), k=count)


def let_queue(requests: int) -> None:
    """Until so many have reached a paused engine."""
    time.sleep(max(_QUEUE_SECONDS, requests * _QUEUE_SECONDS_EACH))


def send(server: Server) -> dict[str, list[Answer]]:
    """By case. The result also gets what shows that each case happened as meant."""

    def ask(prompt: list[int], count: int = _COUNT, allowed: list[int] | None = None, **sampling) -> Answer:
        return Answer(prompt, server.generate(prompt, count, allowed, **sampling))

    def prefixes() -> list[Answer]:
        first = ask(shared := tokens("shared", 7100), 16)
        part = shared[:6000]  # more than the largest block of any model's cache
        longer = shared + first.reply.tokens + tokens("turn", 870)
        return [first, *(ask(p, 16) for p in (shared, part + tokens("a", 301), longer, part + tokens("b", 11)))]

    def arrive(number: int) -> Answer:
        time.sleep(0.01 * number)
        prompt = tokens(f"mixed {number}", _MIXED_LENGTHS[number * 7 % len(_MIXED_LENGTHS)])
        return ask(prompt, allowed=PAIR if number % 3 else None)

    def sample(number: int) -> Answer:
        return ask(tokens(f"sampled {number}", 50 + number), 16, temperature=0.7, **_SAMPLING[number % len(_SAMPLING)])

    def crowd() -> list[Answer]:
        prompts = [tokens(f"crowd {number}", 8 + number % 16) for number in range(CROWD)]
        with ThreadPoolExecutor(CROWD) as threads:
            with server.paused():
                answers = [threads.submit(ask, prompt, 40, PAIR) for prompt in prompts]
                let_queue(2 * CROWD)  # each has a connection of its own
            return [answer.result() for answer in answers]

    cases = {
        "single": lambda: [ask(tokens(length, length)) for length in (1, 19, 300, 1031)],
        "chunked": lambda: [ask(tokens("chunked", 20000))],
        "cached prefix": prefixes,
        "mixed": lambda: at_once(arrive, 40),
        "sampled": lambda: at_once(sample, 10),
        "long decode": lambda: [ask(tokens("long", 500), 300, PAIR)],
    }
    if server.model.replay:
        # A large batch takes other plans. The text crosses the end of a cache block: 768 for Kimi, and 1152 for Qwen.
        cases |= {"crowd": crowd, "block's end": lambda: [ask(tokens("block", 740), 440, PAIR)]}
    answers, seen = {}, server.result.setdefault("cases", {})
    server.probe("take_steps")
    for name, case in cases.items():
        begin_phase(server, name)
        answers[name] = case()
        steps = server.probe("take_steps")
        seen[name] = {
            "cached_tokens": sum(answer.reply.cached for answer in answers[name]),
            "prefill_steps": sum(max(step) > _LONGEST_DECODE_STEP for step in steps),
            "mixed_steps": sum(min(step) <= _LONGEST_DECODE_STEP < max(step) for step in steps),
            "widest_step": max(map(len, steps), default=0),
        }
    server.result["accepted_drafts"] = server.accepted_drafts()
    return answers


def begin_phase(server: Server, name: str) -> None:
    """So that the report can say which requests made a kernel compile."""
    server.result.setdefault("phases", {})[name] = time.time()


def score_prompts(server: Server) -> dict[str, list[float]]:
    begin_phase(server, "scoring")
    prompt = tokens("scored", 2000)
    prompts = {
        "prompt": prompt,
        "chunked prompt": tokens("scored", 10000),
        "other past": tokens(0, 1900) + prompt[1900:],
    }
    return {name: server.score(prompt) for name, prompt in prompts.items()}


def compare_prompts(ours: dict[str, list[float]], stock: dict[str, list[float]]) -> dict[str, dict]:
    """`other past` is the control: the same last tokens, after other ones, must not agree."""
    gaps = {name: _gap(ours[name], stock[name]) for name in ("prompt", "chunked prompt")}
    return gaps | {"other past": _gap(ours["other past"][-100:], stock["prompt"][-100:])}


def compare_answers(answers: dict[str, list[Answer]], stock: Server) -> dict[str, dict]:
    """Against the stock server's prefill of the same text. Two servers' own texts part at the first near tie."""
    gaps = {}
    for name, case in answers.items():
        given, expected = [], []
        for prompt, reply in case:
            # Under speculation vLLM itself is wrong for a one-token prompt that joins a running batch.
            if not (stock.model.drafts and name == "mixed" and len(prompt) == 1):
                given += reply.logprobs
                expected += stock.score(prompt + reply.tokens)[-len(reply.tokens) :]
        gaps[name] = _gap(given, expected)
    return gaps


def _gap(given: list[float], expected: list[float]) -> dict:
    gaps = [abs(a - b) for a, b in zip(given, expected, strict=True)]
    return {"mean": statistics.fmean(gaps), "largest": max(gaps), "tokens": len(gaps)}


def at_once(request, count: int) -> list:
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(request, range(count)))
