import inspect

import pytest
import torch

import kda_aot
from kda_aot.plugins import _packing
from kda_aot.plugins import transformers as plugin
from kda_aot.reference import relative_error

from ...support.warm import run_python
from ..support import counting, covered_by, import_or_skip

VOCABULARY, PROMPT, STEPS = 96, 70, 4
SHARED = {
    "vocab_size": VOCABULARY, "hidden_size": 64, "intermediate_size": 64, "moe_intermediate_size": 32,
    "num_hidden_layers": 3, "layer_types": ["linear_attention", "linear_attention", "full_attention"],
    "num_attention_heads": 2, "num_key_value_heads": 2, "initializer_range": 0.1,
    "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": None,
}  # fmt: skip
# No experts: in 16 bits, a router turns a rounding error into another choice.
MODELS = {
    "qwen3_next": (
        "Qwen3Next",
        {"linear_num_key_heads": 1, "linear_num_value_heads": 2, "head_dim": 32, "mlp_only_layers": [0, 1, 2]},
    ),
    "qwen3_5": ("Qwen3_5", {"linear_num_key_heads": 1, "linear_num_value_heads": 2, "head_dim": 32}),
    "kimi_linear": (
        "KimiLinear",
        {
            "linear_num_heads": 2, "mlp_layer_types": ["dense"] * 3, "kv_lora_rank": 32, "qk_nope_head_dim": 16,
            "qk_rope_head_dim": 16, "v_head_dim": 32,
        },
    ),
}  # fmt: skip
PRESETS = {"qwen3_next": "qwen3-next", "qwen3_5": "qwen3.5", "kimi_linear": "kimi-linear"}
# These call the same functions, so only their logits and their presets are checked.
RELATIVES = {
    "bailing_hybrid": ("BailingHybrid", MODELS["kimi_linear"][1]),
    "olmo_hybrid": ("OlmoHybrid", {"linear_key_head_dim": 96, "linear_value_head_dim": 192}),
    "qwen4": ("Qwen4", MODELS["qwen3_5"][1] | {"output_gate_type": "sigmoid"}),
}
PRESETS |= {"bailing_hybrid": "ling-3", "olmo_hybrid": "olmo-hybrid", "qwen4": "qwen4"}


def make_model(family):
    """With heads of 128, the default."""
    module = import_or_skip(f"transformers.models.{family}.modeling_{family}")
    name, sizes = (MODELS | RELATIVES)[family]
    kind = getattr(module, f"{name}ForCausalLM")
    model = kind(kind.config_class(**SHARED, **sizes)).eval()
    for parameter_name, parameter in model.named_parameters():
        if parameter_name.endswith("A_log"):
            parameter.data.uniform_(-4, -2)  # slow decay, so that a wrong cached state shows
    return module, model


@pytest.fixture(params=MODELS)
def family(request):
    return request.param


@pytest.fixture
def model(family, monkeypatch):
    """It runs transformers' own PyTorch code until the plugin is enabled, even where FLA is installed."""
    module, model = make_model(family)
    for name in {*plugin._FUNCTIONS, "causal_conv1d_fn", "causal_conv1d_update"} & set(vars(module)):
        monkeypatch.setattr(module, name, inspect.unwrap(getattr(module, name)))
    yield model
    plugin.disable()


@torch.no_grad()
def logits_of(model, tokens):
    """Of the prompt, and then of each further token from the cache."""
    result = model(tokens[:, :PROMPT], use_cache=True)
    logits = [result.logits]
    for position in range(PROMPT, tokens.shape[1]):
        result = model(tokens[:, position : position + 1], past_key_values=result.past_key_values, use_cache=True)
        logits.append(result.logits)
    return logits


def make_tokens(device="cpu"):
    return torch.randint(2, VOCABULARY, (2, PROMPT + STEPS), device=device)


def assert_same_logits(model, tolerance):
    tokens = make_tokens(model.device)
    theirs = logits_of(model, tokens)
    plugin.enable()
    with counting("transformers") as calls:
        ours = logits_of(model, tokens)
    assert (calls.served, calls.declined) == (2 * (1 + STEPS), 0)
    errors = [relative_error(*pair) for pair in zip(ours, theirs, strict=True)]
    assert max(errors) < tolerance, errors


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float32, 1e-4), (torch.bfloat16, 4e-2)], ids=str)
def test_the_same_logits_on_the_cpu(model, dtype, tolerance):
    assert_same_logits(model.to(dtype), tolerance)


@pytest.mark.gpu
def test_the_same_logits_on_a_gpu(model):
    before = kda_aot.stats().calls
    assert_same_logits(model.to("cuda", torch.bfloat16), 4e-2)
    assert kda_aot.stats().calls - before == 2 * (1 + STEPS)


@pytest.mark.parametrize("family", RELATIVES)
def test_a_relative_gives_the_same_logits(model):
    assert_same_logits(model, 1e-4)


@pytest.mark.parametrize("family", PRESETS)
def test_the_preset_covers_the_model(model, family):
    plugin.enable()
    with covered_by(PRESETS[family]) as recorder:
        logits_of(model.to(torch.bfloat16), make_tokens())
    assert {variant.split()[0] for variant in recorder.variants} == {"prefill", "recurrent"}


def test_generate_gives_the_same_tokens_for_a_padded_batch(model):
    tokens, mask = make_tokens()[:, :12], torch.ones(2, 12, dtype=torch.long)
    mask[0, :5] = 0
    theirs = model.generate(tokens, attention_mask=mask, max_new_tokens=STEPS, do_sample=False)
    plugin.enable()
    with counting("transformers") as calls:
        ours = model.generate(tokens, attention_mask=mask, max_new_tokens=STEPS, do_sample=False)
    assert torch.equal(ours, theirs) and calls.served == 2 * STEPS


@pytest.mark.parametrize("use_cache", [False, True])
@torch.no_grad()
def test_packed_prompts_stay_apart_but_for_the_convolution_which_is_reported(model, use_cache, caplog):
    plugin.enable()
    _packing._warn_of_leak.cache_clear()
    layer = next(module for module in model.modules() if hasattr(module, "conv1d"))
    x = torch.randn(1, 50, 64)
    x[:, 17:20] = 0  # all that the convolution can carry over

    def run(x, *bounds):
        cache = import_or_skip("transformers").DynamicCache(config=model.config) if use_cache else None
        return layer(x, cache, cu_seq_lens_q=torch.tensor(bounds, dtype=torch.int32))

    alone = torch.cat([run(x[:, :20], 0, 20), run(x[:, 20:], 0, 30)], 1)
    assert "convolution" not in caplog.text
    assert relative_error(run(x, 0, 20, 50), alone) < 1e-4
    run(x, 0, 20, 50)
    assert caplog.text.count("model's convolution") == 1


@pytest.mark.parametrize("family", ["qwen3_5", "kimi_linear"])
@pytest.mark.parametrize(("keyword", "rows"), [("cu_seq_lens_q", 1), ("cu_seq_lens_q", 2), ("seq_idx", 2)])
@pytest.mark.parametrize("is_continued", [False, True])
@torch.no_grad()
def test_every_path_through_a_layer_keeps_prompts_apart(model, monkeypatch, keyword, rows, is_continued):
    """A cache that can roll back has the layer take its last tokens singly."""
    layer = next(module for module in model.modules() if hasattr(module, "conv1d"))
    layer.conv1d.weight[..., :-1] = 0  # so that only the recurrence can carry anything over
    module = inspect.getmodule(layer)
    convolve = module.causal_conv1d_fn
    monkeypatch.setattr(module, "causal_conv1d_fn", lambda *a, seq_idx=None, **k: convolve(*a, **k))
    lengths = [[1, 6, 5, 3, 1], [13, 3]][:rows]
    earlier, x, later = torch.randn(rows, 23, 64).split([6, 16, 1], 1)

    def run(steps, singly=0):
        cache = import_or_skip("transformers").DynamicCache(config=model.config)
        cache.layers[0].activate_past_recording(recurrent_states_to_keep=singly)
        return torch.cat([layer(tokens, cache, **packing) for tokens, packing in steps if tokens.shape[1]], 1)

    def alone(row):
        first, *others, last = x[row].split(lengths[row])
        prompts = torch.cat([earlier[row], first]), *others, torch.cat([last, later[row]])
        return torch.cat([run([(prompt[None], {})]) for prompt in prompts], 1)

    earlier = earlier if is_continued else earlier[:, :0]
    wanted = torch.cat([alone(row) for row in range(rows)])
    counts = torch.tensor([length for row in lengths for length in row])
    tables = {
        "cu_seq_lens_q": torch.cat([counts[:1] * 0, counts.cumsum(0)]).int(),
        "seq_idx": torch.repeat_interleave(counts).view(rows, -1),
    }
    plugin.enable()
    with counting("transformers") as calls:
        for singly in (0, 4, 6, 15, 16):
            found = run([(earlier, {}), (x, {keyword: tables[keyword]}), (later, {})], singly)
            assert relative_error(found, wanted) < 1e-4, singly
    assert calls.served and not calls.declined


def test_cu_seqlens_keeps_a_state_for_each_prompt_as_in_fla():
    def run(name, tokens, state=None, **packing):
        options = {"initial_state": state, "output_final_state": True, "use_qk_l2norm_in_kernel": True}
        return plugin._FUNCTIONS[f"torch_{name}_gated_delta_rule"](*tokens, **options, **packing)

    tokens = *torch.randn(3, 1, 6, 1, 16), -0.01 * torch.rand(1, 6, 1), torch.rand(1, 6, 1)
    wanted_out, wanted_states = run("chunk", [x.view(2, 3, *x.shape[2:]) for x in tokens])
    _, states = run("chunk", [x[:, [0, 1, 3, 4]] for x in tokens], cu_seqlens=torch.tensor([0, 2, 4]))
    last = [x[:, [2, 5]] for x in tokens]
    for out, final in (
        run("chunk", last, states, cu_seqlens=torch.tensor([0, 1, 2])),
        run("recurrent", [x.transpose(0, 1) for x in last], states),
    ):
        torch.testing.assert_close((out.flatten(0, 1), final), (wanted_out[:, 2], wanted_states), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("length", [50, 47], ids=["whole", "without the last tokens"])
@pytest.mark.parametrize(
    "packing",
    [
        {"cu_seq_lens_q": torch.tensor([0, 20, 50, 100, 100])},
        {"seq_idx": torch.tensor([[0] * 20 + [1] * 30, [2] * 50])},
    ],
    ids=lambda packing: next(iter(packing)),
)
def test_a_rows_state_enters_its_first_prompt_and_leaves_its_last(packing, length):
    def run(tokens, state, **packing):
        chunk = plugin._FUNCTIONS["chunk_kimi_delta_attention"]
        return chunk(*tokens, initial_state=state, output_final_state=True, use_qk_l2norm_in_kernel=True, **packing)

    qkv, state = torch.randn(3, 2, length, 1, 16), torch.randn(2, 1, 16, 16)
    tokens = *qkv, -0.01 * torch.rand(2, length, 1, 16), 0.1 * torch.rand(2, length, 1)
    wanted_out, wanted_final = run(tokens, state)
    wanted_out[:1, 20:], wanted_final[:1] = run([x[:1, 20:] for x in tokens], None)
    torch.testing.assert_close(run(tokens, state, **packing), (wanted_out, wanted_final), atol=1e-4, rtol=1e-4)


@pytest.mark.filterwarnings("ignore::torch.jit.TracerWarning")
@torch.no_grad()
def test_a_traced_layer_is_transformers_own(model):
    layer, (x, other) = next(each for each in model.modules() if hasattr(each, "conv1d")), torch.randn(2, 1, 8, 64)
    wanted = layer(other)
    plugin.enable()
    traced = torch.jit.trace(layer, x)
    with counting("transformers") as calls:
        torch.testing.assert_close(traced(other), wanted)
        torch.testing.assert_close(layer(other), wanted, atol=1e-4, rtol=1e-4)
    assert calls.served == 1


def test_training_stays_with_transformers(model):
    plugin.enable()
    with counting("transformers") as calls:
        model(make_tokens()[:, :8], use_cache=False).logits.sum().backward()
    assert (calls.served, calls.declined) == (0, 2)
    assert all(weight.grad.any() for name, weight in model.named_parameters() if name.endswith("A_log"))


def test_disable_restores_transformers(model):
    plugin.enable()
    plugin.enable()
    plugin.disable()
    with counting("transformers") as calls, torch.no_grad():
        model(make_tokens()[:, :8])
    assert (calls.served, calls.declined) == (0, 0)


def test_enabled_before_transformers_is_imported_and_without_fla():
    import_or_skip("transformers")
    script = """
import sys
sys.modules["fla"] = None
from kda_aot.plugins import transformers as plugin
plugin.enable()
assert "transformers" not in sys.modules
from tests.plugins.hosts.test_transformers import counting, logits_of, make_model, make_tokens
with counting() as calls:
    logits_of(make_model("qwen3_next")[1], make_tokens())
print(calls.served, calls.declined)
"""
    run = run_python(script)
    assert run.stdout.split()[-2:] == [str(2 * (1 + STEPS)), "0"], run.stderr
