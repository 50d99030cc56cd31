# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm80
gpu: Sample GPU
buckets:
- variant: recurrent k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 0, num_warps: 1}}, sources: [b289bdc5a03955ff], toolchain: 'triton 3.8.0, ptxas 12.9', search: '0000000000000000'}
