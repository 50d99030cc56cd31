# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 1.82, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.59, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.22, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.74, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 12.72, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 1.84, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.7, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.51, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 6.11, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 17.64, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 1.78, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.84, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.8, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 7.98, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 22.66, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 1.92, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.23, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.3, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 32.38, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.3, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 12.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 41.45, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.9, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.15, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.31, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 17.82, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 60.26, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.98, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.61, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.09, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 22.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 79.33, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.81, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.65, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.5, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 32.67, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 116.87, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.29, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.11, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 154.16, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.92, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.63, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.46, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 61.3, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 229.95, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.02, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 23.48, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 80.15, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 305.64, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.3, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [b53121c438f89ab3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [059a0cfeb5de7eee]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.19, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.98, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 118.43, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 458.43, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [efc02869910d2173], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9dd50ba64bef155f, checksums: [3b57e9f5d69d4dc5]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.02, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.66, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.05, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.32, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 12.54, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.03, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.75, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.32, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 7.15, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 17.97, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.02, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.78, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.59, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 8.8, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1745101213f70c7c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [cb975e24d1412eb2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 22.43, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [675fb9d23b91710d], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [f19509e0e0c9ca58]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.06, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.37, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.45, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.77, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [675fb9d23b91710d], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [f19509e0e0c9ca58]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 31.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [675fb9d23b91710d], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [f19509e0e0c9ca58]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.32, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.97, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.38, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 12.57, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 40.51, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.68, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.07, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.59, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 18.42, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 57.67, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.75, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.38, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.02, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 22.52, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 75.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.87, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.69, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.13, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 32.64, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 109.66, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [54ffebb8a1850f7b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [b990d7a9e2b711f9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [d024eaaf89e6395e], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [06f558113681704b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.91, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.51, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [675fb9d23b91710d], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [f19509e0e0c9ca58]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.71, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [fa0a84d4e78eaa4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4f619db206f66f4a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 144.42, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.42, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [d024eaaf89e6395e], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [06f558113681704b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.27, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.1, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.5, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 211.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.52, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 75.26, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 280.26, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.19, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [d024eaaf89e6395e], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [06f558113681704b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.14, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [b5b1946e4dcd8055], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [4e65ffad3a626b33]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.75, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1745101213f70c7c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [cb975e24d1412eb2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 109.55, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 416.79, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [0f0a161d9dbe8476], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee659d5da5886759, checksums: [ed00c3e72c71d768]}
