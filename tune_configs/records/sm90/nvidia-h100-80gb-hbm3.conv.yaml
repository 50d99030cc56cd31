# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.91, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.17, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.53, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.73, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 12.78, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.42, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.5, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.81, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.88, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.82, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.01, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.47, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.62, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 7.69, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 24.14, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.77, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.11, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.56, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.04, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.17, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 34.6, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.87, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [1ac5b9154c031257], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [1799abe2f876645e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.16, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.66, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.7, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 12.79, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 44.33, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.92, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.49, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.04, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.87, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 18.8, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 65.27, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 45
  key_heads: 45
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [18260ba0d4eaa83a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [eaad9ac8fd75f2b2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.03, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.59, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [18260ba0d4eaa83a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [eaad9ac8fd75f2b2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.95, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.82, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 24.18, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 85.83, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [8fbb55224a38eb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [af25589559ebfe44]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.14, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [8fbb55224a38eb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [af25589559ebfe44]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.45, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 34.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 125.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [8fbb55224a38eb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [af25589559ebfe44]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 90
  key_heads: 90
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [18260ba0d4eaa83a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [eaad9ac8fd75f2b2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [8fbb55224a38eb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [af25589559ebfe44]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.51, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.84, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [18260ba0d4eaa83a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [eaad9ac8fd75f2b2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.57, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.24, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [8fbb55224a38eb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [af25589559ebfe44]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 44.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 166.58, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.86, algorithm: conv, configs: {conv: {BLOCK_C: 512, BLOCK_T: 4, AHEAD: 1, num_warps: 8}}, sources: [cb5c92d9b62aecc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [4043bfc342b62f8d]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.86, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [18260ba0d4eaa83a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [eaad9ac8fd75f2b2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.24, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.63, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 246.98, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.8, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.49, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [8fbb55224a38eb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [af25589559ebfe44]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.69, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.68, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 86.13, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 328.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.89, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [47d6f01720e37cce], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [8927874161e67515]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.28, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [18260ba0d4eaa83a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a17c18d6bc5900b7, checksums: [eaad9ac8fd75f2b2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.5, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 34.95, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 126.04, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 489.14, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [11c27282b02f5ba6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7c2e10fcea1756bf, checksums: [091297c110cca18f]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.44, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.25, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.22, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.06, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 4.99, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 10.8, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [4522e49900818693], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [2ad4c95d79a89371]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.43, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.11, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.52, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.88, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 17.92, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [4522e49900818693], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [2ad4c95d79a89371]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [4522e49900818693], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [2ad4c95d79a89371]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.43, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.14, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.58, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.27, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 7.62, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 22.73, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 8, num_warps: 2}}, sources: [7ee380eb2df21b69], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [27b4e60c3787c8c6]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [10490761aca4e128], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [b3dafe11c7136c53]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.43, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.66, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.96, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 9.75, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 33.14, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [10490761aca4e128], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [b3dafe11c7136c53]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [10490761aca4e128], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [b3dafe11c7136c53]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.37, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.7, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.08, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.75, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 40.7, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [60b62a9a9b34dcd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [a94c67cbc279ce76]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [10490761aca4e128], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [b3dafe11c7136c53]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.38, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.45, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.98, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 18.54, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 59.39, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [10490761aca4e128], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [b3dafe11c7136c53]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [10490761aca4e128], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [b3dafe11c7136c53]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 45
  key_heads: 45
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [07a1741886bfc809, 6951b03530766f1e], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 2f5643ec9af52f79]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [7c76031c73d580ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [f8698374d7c91144]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.42, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [07a1741886bfc809, 6951b03530766f1e], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 2f5643ec9af52f79]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.05, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [7c76031c73d580ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [f8698374d7c91144]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.15, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.83, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 23.04, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 77.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.62, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.89, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.38, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.84, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 32.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 113.37, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 90
  key_heads: 90
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [fde58806717c466a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [5c180790065ca213]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.73, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.04, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.83, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.71, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.38, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 149.54, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [fde58806717c466a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [5c180790065ca213]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.95, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.03, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.71, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.77, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [4522e49900818693], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [2ad4c95d79a89371]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 60.05, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [fde58806717c466a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [5c180790065ca213]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 220.89, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [60b62a9a9b34dcd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [a94c67cbc279ce76]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.89, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 4, num_warps: 2}}, sources: [07a1741886bfc809, a29ee4a0a1b7fc95], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, d207efa674cb2620]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.45, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [5a87f7005a92ee3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [dd855689f587e1d2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 23.45, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [659320f92acf394d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [7071b9446e4add25]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 77.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 290.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [bd8098f2355de839], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [d97177d1e6a80d29]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.95, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 128, AHEAD: 1, num_warps: 2}}, sources: [07a1741886bfc809, b09bde259dead950], toolchain: 'triton 3.8.0, ptxas 12.9', search: f12e409873478dc0, checksums: [9175e9fa78d78e53, 86327a7439a8ef76]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.31, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [07a1741886bfc809], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b5a8f6004f518d, checksums: [9175e9fa78d78e53]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.15, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [77f1d3ab2f5b60da], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [c66453ad0b610a37]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.04, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [fde58806717c466a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [5c180790065ca213]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 114.44, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [fde58806717c466a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [5c180790065ca213]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 434.3, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [60b62a9a9b34dcd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: a441d4638c535f57, checksums: [a94c67cbc279ce76]}
