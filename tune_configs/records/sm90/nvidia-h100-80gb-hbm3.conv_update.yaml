# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.44, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.49, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.43, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.64, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.42, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.58, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.41, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.75, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.45, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 5.28, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 5.7, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.38, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 6.84, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.61, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 8.36, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.64, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 8.86, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.02, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 11.21, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.3, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.58, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.98, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [afe09026b53b8c17]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.98, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.78, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.4, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.8, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.75, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.2, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 39.61, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.39, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [131ae751fc4c1873], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [aed0266afaf51905]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 58.33, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [ce652cbb2402b92f], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5c700df6f4a3677, checksums: [6aad8c316b7c47cd]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.28, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 5.73, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 6.18, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 7.12, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.36, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 9.63, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.84, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 11.02, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.02, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 12.66, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.44, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 15.68, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 20.19, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.35, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 22.94, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.5, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 28.89, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.7, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 37.68, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.9, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 42.07, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [8c9fce8a3b44c465]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.81, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 54.72, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.62, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 79.03, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.74, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 104.39, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.92, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 154.04, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [01a3fb6b5328dbd4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 467010363ec5cf68, checksums: [cd97f678b5de1dad]}
