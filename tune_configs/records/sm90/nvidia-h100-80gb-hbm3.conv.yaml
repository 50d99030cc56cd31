# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.44, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.47, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.31, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 23.27, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.78, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 31.26, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 43.32, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.49, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 53.87, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.69, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 71.81, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.13, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 77.99, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.33, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 102.82, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.48, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 148.92, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.32, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [f2a14504e4b2fb59], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 196.26, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 23.44, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 290.13, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.43, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 383.46, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 43.21, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 572.89, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [5b56e73248f81586], toolchain: 'triton 3.6.0, ptxas 12.8', search: f188b7297fc1cbf4}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.36, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 15.34, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.05, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 21.12, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.75, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 26.83, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.45, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 38.58, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.84, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 47.89, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.06, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 62.58, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.39, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 69.43, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.97, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 90.18, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.74, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 131.32, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.33, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 172.73, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 20.82, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 255.7, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.53, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 339.1, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.74, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 503.63, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [994b59ae6ab76082], toolchain: 'triton 3.6.0, ptxas 12.8', search: 368cb014639a3075}
