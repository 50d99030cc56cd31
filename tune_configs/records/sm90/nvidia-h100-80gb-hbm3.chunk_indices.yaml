# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: chunk_indices
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 8, tokens: 8192, origin: default, algorithm: chunk_indices, configs: {chunk_indices: {BLOCK_R: 32, BLOCK_N: 256, num_warps: 4}}, sources: [181bcd0f02dec0eb], toolchain: 'triton 3.8.0, ptxas 12.9', search: af9db8ba3cc7ce21, checksums: [8ac6cf5cf0feb337]}
