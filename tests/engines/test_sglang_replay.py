"""Gated DeltaNet's circular log with 16-bit records, beside SGLang's kernels in Triton's interpreter."""

from importlib import import_module

import pytest
import torch

from kda_aot.reference import relative_error

from ..plugins import sglang_calls  # noqa: F401
from ..plugins.calls import CALLS, engine_function, make_arguments
from ..plugins.support import counting


def both(name, functions):
    """The arguments after each function. They are fp16, as the interpreter does no arithmetic in bf16."""
    for function in functions:
        arguments = make_arguments(CALLS[name], "cpu", torch.float16)
        function(**arguments)
        yield arguments


@pytest.mark.parametrize(("part", "lost"), [("d_cache", "rawv_cache"), ("k_cache", "rawk_cache")])
def test_records_and_residuals_add_up_to_sglangs(part, lost, triton_launches):
    hook = CALLS["sglang.circular_drafts"].hook
    before, theirs, ours = both("sglang.circular_drafts", (dict, engine_function(hook), hook.ours))
    logged = (theirs[part] != before[part]).any(-1)
    assert triton_launches and logged.sum() == 7 * logged.shape[1]
    assert torch.equal(ours[lost][~logged], before[lost][~logged]) and torch.equal(
        ours[part][~logged], before[part][~logged]
    )
    wanted = theirs[part][logged].double() + theirs[lost][logged]
    error, without = (relative_error(ours[part][logged].double() + x, wanted) for x in (ours[lost][logged], 0))
    assert error < 1e-5 < without / 10


def test_the_hooked_commit_leaves_sglang_only_its_cursors(monkeypatch):
    from triton.runtime.interpreter import GridExecutor

    hook, launched, execute = CALLS["sglang.circular_fold"].hook, [], GridExecutor.__call__

    def recording(self, *args, **kwargs):
        launched.extend([self.fn.__name__] * all(self.grid))
        return execute(self, *args, **kwargs)

    [theirs] = both("sglang.circular_fold", [engine_function(hook)])
    monkeypatch.setattr(GridExecutor, "__call__", recording)
    with counting() as calls:
        [ours] = both("sglang.circular_fold", [getattr(import_module(hook.module), hook.path)])
    assert (calls.served, launched) == (1, ["_finish_gdn_replayssm_circular_fold_kernel"])
    assert relative_error(ours["checkpoint_state"], theirs["checkpoint_state"]) < 1e-5
    assert all(torch.equal(ours[name], theirs[name]) for name in ("write_pos", "cache_base", "is_flush"))
    assert not ours["is_flush"].any()
