"""What the traffic holds, and how it meets servers that differ."""

import threading
from pathlib import Path

import pytest

from kda_aot.capture.traffic import Traffic

from .server import Mock, prompts_of
from .support import run


@pytest.fixture
def mock():
    with Mock() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def rounds():
    return [round for phase in Traffic(32768).phases().values() for round in phase]


def form(number):
    """As Triton specialises an integer."""
    return "one" if number == 1 else "multiple" if number % 16 == 0 else "other"


def alone(rounds):
    return [wave[0] for round in rounds if not round.background for wave in round.waves if len(wave) == 1]


def test_every_tile_size_meets_every_alignment_of_the_token_count(rounds):
    lengths = {len(prompts_of(body)[0]) for body in alone(rounds) if len(prompts_of(body)) == 1}
    for power in range(4, 13):
        assert {length % 16 for length in lengths if 2**power <= length < 2 ** (power + 1)} >= {0, 1, 2, 3, 4, 8}
    assert min(lengths) == 1 and 32000 < max(lengths) < 32768


def test_counts_of_requests_and_logprobs_take_every_form(rounds):
    every = {"one", "multiple", "other"}
    assert {form(len(prompts_of(body))) for body in alone(rounds)} == every
    assert {form(len(round.background)) for round in rounds if round.background} == every

    def kernel(count):  # vLLM's, which takes the count with the sampled token, and its next power of two
        return form(count + 1), count.bit_length()

    for option in ("logprobs", "prompt_logprobs"):
        assert {kernel(body[option]) for body in alone(rounds) if option in body} == set(map(kernel, range(21)))


def test_a_second_run_has_other_prompts():
    assert Traffic(4096).request(64) != Traffic(4096).request(64)


def test_a_running_server_gets_prompts_that_fit_and_options_that_it_lacks_are_skipped(mock, tmp_path, monkeypatch):
    mock.key, mock.unknown = "secret", {"ignore_eos", "min_p"}
    monkeypatch.setenv("http_proxy", f"{mock.url}/proxy")  # the mock knows no request in a proxy's form
    result = run("capture", "--traffic", f"{mock.url}/v1/", "--api-key", "secret")
    assert result.output.count("refused: ") == 1 and 'times: 400 {"error": "unknown: min_p"}' in result.output
    assert {1, 16, 17} <= {streams for body, streams in mock.requests if not body.get("stream")}
    assert max(len(body["prompt"]) for body, _ in mock.requests if len(prompts_of(body)) == 1) > 50
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("setting", "value", "said"),
    [
        ("key", "secret", "give its key with --api-key"),
        ("unknown", {"prompt"}, "refused a plain completion"),
        ("dies_after", 5, "stopped answering during the traffic"),
        ("loading", 1, "no server is ready"),
    ],
)
def test_a_server_that_cannot_take_the_traffic_is_a_fault(mock, setting, value, said):
    setattr(mock, setting, value)
    assert said in run("capture", "--traffic", mock.url, status=1).output


def test_a_wrong_path_is_a_fault(mock):
    assert "lists no model at /v1/models: 404" in run("capture", "--traffic", f"{mock.url}/other", status=1).output


def test_the_traffic_never_goes_to_a_server_that_was_there_before_the_command(mock):
    result = run("capture", "--out", "bundle", "--traffic", mock.url, "--", "touch", "ran", status=1)
    assert "another server already answers" in result.output
    assert not mock.requests and not Path("ran").exists()
