# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: chunk_indices
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 8, tokens: 8192, origin: default, algorithm: chunk_indices, configs: {chunk_indices: {BLOCK_R: 32, BLOCK_N: 256, num_warps: 4}}, sources: [1f9e5eafc1195503], toolchain: 'triton 3.6.0, ptxas 12.8', search: e7819870684ae075, checksums: [9b9f4f956ff1c5fd]}
