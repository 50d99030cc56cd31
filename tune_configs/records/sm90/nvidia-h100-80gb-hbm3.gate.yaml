# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gate dtype=bf16 aligned=0
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [3c4e97dc895e44ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e878edeb8c9312c}
- variant: gate dtype=bf16 aligned=1
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.15, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [5c887298ff8b894d], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 18.88, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [5c887298ff8b894d], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 21.13, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 23.22, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [5c887298ff8b894d], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 24.65, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 33.02, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.17, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 40.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 45.18, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 62.86, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}}, sources: [976511a30e6927de], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 84.97, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [2c67589368455ebe], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
- variant: gate dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 119.0, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}}, sources: [976511a30e6927de], toolchain: 'triton 3.6.0, ptxas 12.8', search: c8b909aaab87fe50}
