# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 2.13, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 4.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 54.85, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 4.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 54.72, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 4.74, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 55.0, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 4.69, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 54.44, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 4.73, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 54.9, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 2.12, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 4.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 54.44, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 2.07, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 4.74, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 54.88, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.84, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 2.06, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c9d50834dc78e574, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [9b82da6beba18324, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 4.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 54.85, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [eb96bd0457cb1b9a, a5f816fbdb28c2d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d022f2dd99f1c46, checksums: [f8e92e0274b13652, 129fe6b8e8a8d2ed]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 1.49, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 2.85, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 35.85, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 1.47, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 2.84, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 35.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.38, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 1.48, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 2.83, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 35.66, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.39, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.47, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 2.83, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 35.58, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.46, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 2.82, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 35.77, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.38, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.46, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.85, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 35.73, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ec4d93140590150f, 2bc165e776778671], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ffa055a328a28af, checksums: [c0e879f1b4b2116b, 6ef7008944c4eeea]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.9, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [f2bd65046603996c, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1e5f87059d4f04e2, 1849b4f634ff8c00]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 2.68, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [f2bd65046603996c, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1e5f87059d4f04e2, 1849b4f634ff8c00]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 7.25, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [ea08bba8c803a955, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1c06caa54c1bbd60, 1849b4f634ff8c00]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 102.34, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [ea08bba8c803a955, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1c06caa54c1bbd60, 1849b4f634ff8c00]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.91, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [f2bd65046603996c, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1e5f87059d4f04e2, 1849b4f634ff8c00]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 2.36, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [f2bd65046603996c, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1e5f87059d4f04e2, 1849b4f634ff8c00]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 7.28, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [ea08bba8c803a955, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1c06caa54c1bbd60, 1849b4f634ff8c00]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 102.59, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [ea08bba8c803a955, c9367c434987f3f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2577ac4e83422981, checksums: [1c06caa54c1bbd60, 1849b4f634ff8c00]}
