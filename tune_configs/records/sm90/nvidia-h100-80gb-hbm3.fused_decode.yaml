# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [94aed35f85fd6073], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61440cd0e6e0a771}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [42c190360717808e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c26e67d7ac4bc807}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 13.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b9ae7123b857dd77], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [800aabc03b622fa4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [800aabc03b622fa4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [73c69dd024c8e8ea], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [800aabc03b622fa4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b9ae7123b857dd77], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 84.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [800aabc03b622fa4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.6, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b9ae7123b857dd77], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [73c69dd024c8e8ea], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 33.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [800aabc03b622fa4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 205.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0266637e4a416a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7ac4a7f8258355d3}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b9ae7123b857dd77], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 46.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [800aabc03b622fa4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 305.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a2ecadc8eff4c7b7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 399cc2370b86cabd}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 22.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [9114c844e0f796ef], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [fd16106a3f037857], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [fd16106a3f037857], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 151.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [3b240e140f31f579], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [9114c844e0f796ef], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [3b240e140f31f579], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 204.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [fd16106a3f037857], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 41.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 295.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [9411f36a75599412], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 16.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [fd16106a3f037857], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 391.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [9411f36a75599412], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4534a0a31441c3ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: fa80ff63d5b928e0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [adf886a55be6eb57], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 80.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [fd16106a3f037857], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 589.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [9411f36a75599412], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30c504049b4bad3}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3757f38b9eacf65d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 524406a3c500576a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3757f38b9eacf65d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 524406a3c500576a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3757f38b9eacf65d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 524406a3c500576a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3757f38b9eacf65d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 524406a3c500576a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f775c1608b33d9de], toolchain: 'triton 3.6.0, ptxas 12.8', search: af95a867380e5800}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f775c1608b33d9de], toolchain: 'triton 3.6.0, ptxas 12.8', search: af95a867380e5800}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f775c1608b33d9de], toolchain: 'triton 3.6.0, ptxas 12.8', search: af95a867380e5800}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f775c1608b33d9de], toolchain: 'triton 3.6.0, ptxas 12.8', search: af95a867380e5800}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9a1941121ee34367], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c9bf7a00fd49cdb}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 32.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9a1941121ee34367], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c9bf7a00fd49cdb}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9a1941121ee34367], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c9bf7a00fd49cdb}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 58.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9a1941121ee34367], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c9bf7a00fd49cdb}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [25c295a306a42d56], toolchain: 'triton 3.6.0, ptxas 12.8', search: 125d98bf8ac7af7d}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9a1941121ee34367], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c9bf7a00fd49cdb}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9a1941121ee34367], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c9bf7a00fd49cdb}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1cf01153ee47ac41], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb32f77127743c24}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [1d735c365bbe63ca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e85ee7808822bbbd], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb32f77127743c24}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1cf01153ee47ac41], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb32f77127743c24}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [c05e16e2b461bee4], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb32f77127743c24}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [db2fe8a090eaafa0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [1d735c365bbe63ca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 74317960791c4b2e}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1cf01153ee47ac41], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb32f77127743c24}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 198.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1cf01153ee47ac41], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb32f77127743c24}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [969b77bcba65a08c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 84eb5756c4f84161}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [07e5a7ffd4e3f7f1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 50be983817e4c838}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 18.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.86, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 33.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [eef7ed23ddc7aad9], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 65.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 63.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 60.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4cc6ec7337445b63], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 118.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 116.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 173.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [697ec52e16c1f85e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2188c28e0b0b0339}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 36.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 226.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [33cb525ec7b34c02], toolchain: 'triton 3.6.0, ptxas 12.8', search: cb52a9e0af381eb7}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1758522b7b080389], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 31.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 84.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 112.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1758522b7b080389], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [1758522b7b080389], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 19.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 206.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 44.74, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 304.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 17.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [e86a6f87ee659957], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3dc8b5859d75a2ac}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 57.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 404.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de85b0dc7997889e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e345727d56d53f2}
