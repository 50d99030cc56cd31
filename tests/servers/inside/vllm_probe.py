"""The probe as a vLLM worker extension, with `--load-format random`."""

import inspect
import operator

import server_probe
import torch
from torch.fx.passes import split_module as splitting
from vllm.model_executor.model_loader import register_model_loader
from vllm.model_executor.model_loader.dummy_loader import DummyModelLoader

_split_module = splitting.split_module


def _split_with_tuples(*args, tuple_return=False, **kwargs):
    whole = _split_module(*args, **kwargs)
    for call in [node for node in whole.graph.nodes if tuple_return and node.op == "call_module"]:
        part = whole.get_submodule(call.target)
        if isinstance((output := part.graph.output_node()).args[0], torch.fx.Node):
            output.args = ((output.args[0],),)
            part.recompile()
            with whole.graph.inserting_after(call):
                item = whole.graph.call_function(operator.getitem, (call, 0))
            call.replace_all_uses_with(item, lambda user, item=item: user is not item)
    whole.recompile()
    return whole


# vLLM passes `tuple_return`, which torch 2.11 lacks.
if "tuple_return" not in inspect.signature(_split_module).parameters:
    splitting.split_module = _split_with_tuples

server_probe.watch_triton()


@register_model_loader("random")
class RandomLoader(DummyModelLoader):
    @torch.no_grad()
    def load_weights(self, model, model_config) -> None:
        server_probe.randomize(model)
        for layer in model.modules():  # the copies that Kimi K3's own loaders make
            if getattr(layer, "decode_conv1d_weight", None) is not None:
                layer.decode_conv1d_weight.copy_(layer.conv1d.weight.squeeze(1).unflatten(0, (3, -1)).mT)
            if getattr(layer, "decode_norm_weight", None) is not None:
                layer.decode_norm_weight.copy_(layer.o_norm.weight)


class Probe:
    """vLLM makes it a base of its worker."""

    def init_worker_extension(self) -> None:
        load, execute = self.load_model, self.execute_model

        def load_model(*args, **kwargs) -> None:
            load(*args, **kwargs)
            server_probe.wait_for_turn()

        def execute_model(scheduler_output):
            server_probe.note_step(scheduler_output.num_scheduled_tokens.values())
            return execute(scheduler_output)

        self.load_model, self.execute_model = load_model, execute_model

    def call_probe(self, function: str):
        return getattr(server_probe, function)()
