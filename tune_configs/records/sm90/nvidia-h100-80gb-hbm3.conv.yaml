# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.12, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.34, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 13.39, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.19, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.57, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.75, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.21, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.74, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 24.33, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.32, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.13, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 34.85, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.18, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.49, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 44.55, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.72, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.17, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 65.25, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.3, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.41, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 85.67, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.74, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.19, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 126.73, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.64, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.93, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 166.27, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.57, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.41, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 246.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.0, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.11, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 329.78, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.68, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 36.04, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 492.67, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [bfeac4ed6a687a39], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2dc0c3f143741c27, checksums: [601503616fd49df5]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.39, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.21, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 13.03, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [0dcf2e35a45dd3eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [2400a285b75c4928]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.71, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.61, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.64, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [0dcf2e35a45dd3eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [2400a285b75c4928]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [0dcf2e35a45dd3eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [2400a285b75c4928]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.18, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.82, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 23.18, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.21, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 33.31, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.83, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.68, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [651daa59b63ba177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e40d58bd6e7ff2bb]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 41.85, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [651daa59b63ba177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e40d58bd6e7ff2bb]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [0dcf2e35a45dd3eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [2400a285b75c4928]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.67, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.57, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [651daa59b63ba177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e40d58bd6e7ff2bb]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 62.77, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [0dcf2e35a45dd3eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [2400a285b75c4928]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [651daa59b63ba177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e40d58bd6e7ff2bb]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [0dcf2e35a45dd3eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [2400a285b75c4928]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.38, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.58, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1eb70485b527a104], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b72458f4f7c4d20c]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 79.15, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1eb70485b527a104], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b72458f4f7c4d20c]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.88, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.33, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1eb70485b527a104], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b72458f4f7c4d20c]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 115.72, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1eb70485b527a104], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b72458f4f7c4d20c]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.37, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.37, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 151.1, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.67, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.03, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [1eb70485b527a104], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b72458f4f7c4d20c]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 220.62, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.12, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [42303909e3c10289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [c143d702ee04ffa8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 23.33, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 291.94, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.17, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [651daa59b63ba177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e40d58bd6e7ff2bb]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.94, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 64, AHEAD: 16, num_warps: 2}}, sources: [c4e16200c833b635], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [b288a1f1a09f9fa2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 431.63, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e1e4fb75cda7f95f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0bdd4dfb06f4e55d, checksums: [e3a21abde8d98fb4]}
