# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 4.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 13.88, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 54.79, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 2.13, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 4.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 13.84, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 54.5, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.16, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 4.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 13.9, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 54.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 69, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 547, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2185, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 8739, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 4.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 14.01, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 54.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 35, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 274, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 1093, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 4370, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 2.06, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 4.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 13.94, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 54.65, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 2.04, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [ed60d7c03b7855b4, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [9b82da6beba18324, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 4.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 13.96, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 54.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [99aa817a29140da5, 2fc72420c0e80041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e8efd3c1815fcc9, checksums: [f8e92e0274b13652, 7fbd7fff6079924d]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.36, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.35, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 1.45, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 2.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 6.0, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 35.54, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.34, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 1.43, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 2.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 6.17, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 35.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.34, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 1.44, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 2.69, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 6.08, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 35.56, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 69, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 547, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2185, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 8739, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [8ab77e577d480b38, 054051f556ccacea], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 6f9b1dca673a005c]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.35, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.45, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 2.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 6.14, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 35.55, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 35, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 274, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 1093, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 4370, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.34, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.44, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 2.7, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 6.08, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 35.62, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.36, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.44, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 6.18, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [8ab77e577d480b38, fda9a096f9016540], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 619c2baa59c0dd1e]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 35.57, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [8ab77e577d480b38, 4ea9ccad25058d57], toolchain: 'triton 3.8.0, ptxas 12.9', search: e906a3b4dbe5b172, checksums: [c0e879f1b4b2116b, 8784a2d7b81ef191]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.89, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1cf3ca047a209c02, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1e5f87059d4f04e2, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 2.74, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1cf3ca047a209c02, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1e5f87059d4f04e2, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 7.25, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [589c241d958e3ff9, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1c06caa54c1bbd60, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 2185, origin: measured, microseconds: 27.98, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [589c241d958e3ff9, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1c06caa54c1bbd60, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 102.51, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [589c241d958e3ff9, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1c06caa54c1bbd60, 9e9153544d688dc3]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.91, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1cf3ca047a209c02, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1e5f87059d4f04e2, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 2.31, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1cf3ca047a209c02, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1e5f87059d4f04e2, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 7.25, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [589c241d958e3ff9, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1c06caa54c1bbd60, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 1093, origin: measured, microseconds: 27.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [589c241d958e3ff9, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1c06caa54c1bbd60, 9e9153544d688dc3]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 102.36, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [589c241d958e3ff9, c63c3eda6a393807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 532f693284b921fa, checksums: [1c06caa54c1bbd60, 9e9153544d688dc3]}
- variant: norm size=256 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.37, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [6261be6c1cbaa434, 6111edc6ab8a5149], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, 8cb8cec8f57478ac]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 1.58, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [6261be6c1cbaa434, 6111edc6ab8a5149], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, 8cb8cec8f57478ac]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 3.74, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [6261be6c1cbaa434, 09023086b3dac980], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, c3baea3ddc0b4aa0]}
  - {sequences: 1, tokens: 2185, origin: measured, microseconds: 18.05, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [6261be6c1cbaa434, 09023086b3dac980], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, c3baea3ddc0b4aa0]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 68.74, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [6261be6c1cbaa434, f02a6a4a4eafe364], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, 31eefc9f14f5a7cb]}
- variant: norm size=256 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.39, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [6261be6c1cbaa434, 6111edc6ab8a5149], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, 8cb8cec8f57478ac]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 1.58, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [6261be6c1cbaa434, 6111edc6ab8a5149], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, 8cb8cec8f57478ac]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 3.76, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [6261be6c1cbaa434, 09023086b3dac980], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, c3baea3ddc0b4aa0]}
  - {sequences: 1, tokens: 1093, origin: measured, microseconds: 18.03, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [6261be6c1cbaa434, 09023086b3dac980], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, c3baea3ddc0b4aa0]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 68.62, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [6261be6c1cbaa434, 6111edc6ab8a5149], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f92b702940f274e, checksums: [637d773b440b968c, 8cb8cec8f57478ac]}
