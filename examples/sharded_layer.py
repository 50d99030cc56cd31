"""A KDA layer whose heads are split over ranks, each serving its share from the same bundle.

    kda-aot build --model kimi-linear --out /shared/bundle
    KDA_AOT_PATH=/shared/bundle KDA_AOT_FALLBACK=error torchrun --nproc-per-node 8 examples/sharded_layer.py

It uses NCCL on GPUs, and gloo on the CPU. The convolution, the recurrence and the norm need no communication; as in
any tensor-parallel attention, the output projection ends in one all-reduce.
"""

import argparse
import os

import torch
import torch.distributed as dist
from torch import Tensor

import kda_aot

HEAD_SIZE, CONV_WIDTH = 128, 4


def head_weights(head: int, hidden: int) -> dict[str, Tensor]:
    """Stands for reading one head from a checkpoint: the same numbers, whichever rank asks."""
    generator = torch.Generator().manual_seed(head)

    def normal(*shape: int, fan_in: int = 1) -> Tensor:
        return torch.randn(shape, generator=generator) * fan_in**-0.5

    return {
        "qkv": normal(3, 1, HEAD_SIZE, hidden, fan_in=hidden),
        "conv": normal(3, 1, HEAD_SIZE, CONV_WIDTH, fan_in=CONV_WIDTH),
        "gates": normal(2, 1, HEAD_SIZE, hidden, fan_in=hidden),
        "beta": normal(1, 1, hidden, fan_in=hidden),
        "A_log": normal(1, 1) - 2,
        "dt_bias": normal(1, 1, HEAD_SIZE),
        "out": normal(1, 1, HEAD_SIZE, hidden, fan_in=hidden),
    }


class ShardedLayer:
    """One rank's heads, with their states for a batch of sequences."""

    def __init__(self, heads: range, hidden: int, sequences: int, dtype: torch.dtype, device: torch.device) -> None:
        per_head = [head_weights(head, hidden) for head in heads]
        weights = {name: torch.cat([each[name] for each in per_head], 1).to(device) for name in per_head[0]}
        self.qkv, self.gates, self.beta, self.out = (
            weights[name].flatten(0, -2).to(dtype) for name in ("qkv", "gates", "beta", "out")
        )
        self.conv = weights["conv"].flatten(0, -2)
        self.rule = kda_aot.Rule(
            gate="softplus", A_log=weights["A_log"], dt_bias=weights["dt_bias"], beta="sigmoid", normalize_qk=True
        )
        self.state = torch.zeros(sequences, len(heads), HEAD_SIZE, HEAD_SIZE, device=device)
        self.conv_state = torch.zeros(sequences, CONV_WIDTH - 1, len(self.conv), dtype=dtype, device=device).mT

    def prefill(self, x: Tensor) -> Tensor:
        """x is [sequences, tokens, hidden]."""
        qkv, g, beta, output_gate = self._project(x)
        qkv = kda_aot.causal_conv(qkv, self.conv, None, self.conv_state, silu=True)
        q, k, v = qkv.unflatten(-1, (3, -1, HEAD_SIZE)).unbind(-3)
        out = kda_aot.prefill(q, k, v, g, beta, self.state, rule=self.rule)
        return self._combine(kda_aot.gated_rms_norm(out, output_gate))

    def decode(self, x: Tensor) -> Tensor:
        """x is [sequences, hidden]."""
        qkv, g, beta, output_gate = self._project(x)
        return self._combine(
            kda_aot.decode_fused(
                qkv, g, beta, self.state, self.conv_state, self.conv, rule=self.rule, output_gate=output_gate
            )
        )

    def _project(self, x: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        g, output_gate = (x @ self.gates.T).unflatten(-1, (2, -1, HEAD_SIZE)).unbind(-3)
        return x @ self.qkv.T, g, x @ self.beta.T, output_gate

    def _combine(self, heads: Tensor) -> Tensor:
        partial = (heads.flatten(-2) @ self.out).float()
        if dist.is_initialized():
            dist.all_reduce(partial)
        return partial


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--heads", type=int, default=32, help="over all ranks")
    parser.add_argument("--hidden", type=int, default=512)
    parser.add_argument("--sequences", type=int, default=2)
    parser.add_argument("--prompt", type=int, default=256, help="tokens to prefill")
    parser.add_argument("--steps", type=int, default=8, help="tokens to decode")
    parser.add_argument("--save", help="a file for rank 0 to write the layer's output to")
    return parser.parse_args(argv)


def main(argv: list[str] | None = None) -> None:
    options = parse_arguments(argv)
    rank, ranks = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
    if options.heads % ranks:
        raise SystemExit(f"--heads is {options.heads}, which {ranks} ranks cannot share equally")
    device, dtype = torch.device("cpu"), torch.float32
    if options.device == "cuda":
        device, dtype = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))), torch.bfloat16
        torch.cuda.set_device(device)
        kda_aot.preload()
    if "RANK" in os.environ:
        dist.init_process_group("nccl" if options.device == "cuda" else "gloo")

    share = options.heads // ranks
    heads = range(rank * share, (rank + 1) * share)
    layer = ShardedLayer(heads, options.hidden, options.sequences, dtype, device)
    shape = options.sequences, options.prompt + options.steps, options.hidden
    x = torch.randn(shape, generator=torch.Generator().manual_seed(options.heads)).to(device, dtype)
    outputs = [layer.prefill(x[:, : options.prompt])]
    outputs += [layer.decode(token)[:, None] for token in x[:, options.prompt :].unbind(1)]
    output = torch.cat(outputs, 1).cpu()

    compiles = kda_aot.stats().compiles
    print(f"rank {rank}: heads {heads[0]} to {heads[-1]}, output norm {output.norm():.4f}, {compiles} kernels compiled")
    if options.save and rank == 0:
        torch.save(output, options.save)
    if dist.is_initialized():
        dist.destroy_process_group()


if __name__ == "__main__":
    main()
