"""A launch joins the queue that torch's own work is on, whichever CUDA context is current."""

import pytest

from kda_aot.runtime.drivers.device import DriverError

from .fake_driver import STREAM
from .test_bindings import BINARY, TABLE, bound, packed

LARGE = BINARY._replace(shared_bytes=100_000)  # which each context must opt in to
KINDS = pytest.mark.parametrize("green", [True, False], ids=["green", "regular"])


@pytest.fixture
def contexts(driver):
    return {
        "none": None,
        "primary": driver.cuda(0).context.value,
        "green": driver.create_context(green=True),
        "second green": driver.create_context(green=True),
        "regular": driver.create_context(),
        "another device": driver.cuda(1).context.value,
        "another device's green": driver.create_context(1, green=True),
    }


def queue_of(driver, launch, context):
    """The id of the context whose stream got the one launch."""
    before = driver["launches"]
    with driver.current(context):
        launch(TABLE)
    assert (driver["launches"] - before, driver.last.stream, driver.last.packed) == (1, driver.stream, packed(TABLE))
    return driver.last.context


@pytest.mark.parametrize("loaded_in", ["none", "primary", "green", "regular", "another device"])
@pytest.mark.parametrize("stream", [0, 1, 2], ids=["null", "legacy", "per-thread"])
def test_a_default_stream_is_the_current_contexts_if_that_is_on_the_device(driver, contexts, loaded_in, stream):
    with driver.current(contexts[loaded_in]):
        launch = bound(driver.cuda(), binary=LARGE)
    driver.stream = stream
    for name, context in [*contexts.items()] * 2:
        wanted = context if name in ("green", "second green", "regular") else contexts["primary"]
        assert queue_of(driver, launch, context) == driver.id_of(wanted), name
    assert driver["loads"] == 4


@pytest.mark.parametrize("owner", ["primary", "green", "regular"])
def test_a_created_stream_serves_whichever_context_is_current(driver, contexts, owner):
    launch, driver.stream = bound(driver.cuda(), binary=LARGE), contexts[owner]
    for name, context in contexts.items():
        assert queue_of(driver, launch, context) == driver.id_of(contexts[owner]), name
    assert driver["loads"] == (1 if owner == "primary" else 2)


@KINDS
def test_a_new_context_at_the_address_of_a_destroyed_one(driver, green):
    launch, driver.stream, addresses = bound(driver.cuda()), 0, set()
    for kind in (green, False, True):
        addresses.add(context := driver.create_context(green=kind))
        assert queue_of(driver, launch, context) == driver.id_of(context)
        driver.destroy_context(context)
    assert len(addresses) == 1


@KINDS
def test_a_load_that_fails_in_another_context_is_tried_again(driver, green):
    launch, driver.stream, context = bound(driver.cuda()), 0, driver.create_context(green=green)
    driver["load_status"] = 2
    with pytest.raises(DriverError, match=r"error 2\)"):
        queue_of(driver, launch, context)
    driver["load_status"] = 0
    assert queue_of(driver, launch, context) == driver.id_of(context)


def test_a_stream_of_another_device_is_an_error(driver, contexts):
    launch, driver.stream = bound(driver.cuda()), contexts["another device"]
    for context in contexts.values():
        with pytest.raises(DriverError, match=r"launching sample .*error 400"):
            queue_of(driver, launch, context)
    assert (driver["launches"], driver["loads"]) == (0, 1)


@pytest.mark.parametrize("stream", [0, STREAM])
@pytest.mark.parametrize(("current", "calls"), [("primary", 1), ("none", 3), ("another device", 4)])
def test_what_an_ordinary_launch_asks_about_contexts(driver, contexts, stream, current, calls):
    launch, driver.stream = bound(driver.cuda()), stream
    with driver.current(contexts[current]):
        driver["context_calls"] = 0
        launch(TABLE)
        assert driver["context_calls"] == calls
