# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.43, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.48, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.41, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.58, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.41, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 3.72, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 5.71, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 6.77, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.55, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 8.28, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.65, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 8.85, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.0, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 11.16, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.98, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.74, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [40d5e5fc60ca4dfc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.75, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.27, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.06, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.75, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.17, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 38.83, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 512, num_warps: 4}}, sources: [e0d1b6fcf2e8b878], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.39, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [19a1aefc7d2be21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e35e5da05263e507}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.3, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 5.71, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.33, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 7.12, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.36, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 9.59, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.11, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 12.62, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.44, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 15.6, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 20.11, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.37, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 22.72, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.5, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 28.79, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.88, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 41.83, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 128, num_warps: 4}}, sources: [a869660badd8f31d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.82, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 54.46, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.59, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 78.89, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.72, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 104.25, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
- variant: conv_update width=4 dtype=bf16 windows=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.9, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 153.66, algorithm: conv_update, configs: {conv_update: {BLOCK_C: 256, num_warps: 4}}, sources: [dccf412404654b18], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8f42f358dce0d4cc}
