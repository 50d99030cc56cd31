# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: gfx942
gpu: Sample GPU
buckets:
- variant: prefill k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk history=0
  heads: 4
  key_heads: 2
  chunk: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 20.25, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: [79debd409d023dcd, c55d507d1d0e8382], toolchain: triton 3.8.0, search: '0000000000000000'}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.5, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: ['0000000000000000', '1111111111111111'], toolchain: triton 3.8.0, search: '1111111111111111'}
