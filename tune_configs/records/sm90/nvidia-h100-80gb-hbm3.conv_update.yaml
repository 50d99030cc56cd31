# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.04, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 1.69, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 2.17, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, ae2e9b45fdbd94ff], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 6ae55a5148a95056]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 1.13, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.07, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 1.92, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 2.67, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.06, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 2.73, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 1.61, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 2.06, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.06, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.36, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.08, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 4.56, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.26, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.5, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 1.84, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 7.29, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.6, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.05, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 32, tokens: 32, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.62, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.39, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 3.72, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.43, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.76, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.42, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 4.88, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.98, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.75, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.81, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 5.88, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 19.36, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [1ff4dca685dac83a, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.9, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 03062eb4a5273e29], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, c86b5a62297a663c]}
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.49, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 2, BLOCK_C: 64, num_warps: 1}}, sources: [1ff4dca685dac83a, 9b6bfc70d69caabd], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 184718d5227fc136]}
  - {sequences: 32, tokens: 32, origin: measured, microseconds: 8.3, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 28.12, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 256, num_warps: 4}}, sources: [1ff4dca685dac83a, 349af2bf78850b72], toolchain: 'triton 3.6.0, ptxas 12.8', search: a5fd31bd60209fae, checksums: [afe09026b53b8c17, 19e49109bd3eb637]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.28, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 5.72, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 7.14, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 9.54, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.11, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 12.57, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 15.7, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 22.92, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.52, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 28.88, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.94, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 41.87, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [ec3348b91d4336d4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [8c9fce8a3b44c465, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.82, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 54.44, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.62, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 79.02, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.75, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 104.29, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.92, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 154.2, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}, conv_step: {BLOCK_N: 4, BLOCK_C: 128, num_warps: 4}}, sources: [01a3fb6b5328dbd4, 7983b938dca395cb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01231d4adc938139, checksums: [cd97f678b5de1dad, e70a8c77b08a6b4a]}
