# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: window_commit
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: window_commit, configs: {window_commit: {BLOCK: 512, num_warps: 4}}, sources: [17237e01e811ad50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f27055a46209f74, checksums: [35ff9c5173bea554]}
