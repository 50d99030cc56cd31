# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.3, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.22, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 4.92, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.34, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.22, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.88, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.35, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.46, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 8.46, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.36, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.39, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 11.72, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.43, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.1, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 14.99, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.43, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.49, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 21.59, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.56, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.05, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 28.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.91, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.95, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 41.23, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.01, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 4.92, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 53.19, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.1, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 6.9, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 78.68, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.22, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 8.43, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 103.95, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.22, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 11.7, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 156.18, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [1eb3b79730938348], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7649710f9d1a63d4, checksums: [65f9f548aa1c758c]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.07, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 1.98, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 3.62, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.08, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.03, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 4.55, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.08, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.11, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.22, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.09, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.2, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 8.3, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.09, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.26, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 10.73, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.1, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.44, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 15.07, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.31, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.65, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 19.28, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.71, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.11, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 28.07, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.86, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.65, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 35.79, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.87, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 4.59, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 52.7, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.98, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [5996a25e15cded50], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [a06c7a756e645c58]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 6.31, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 68.72, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.03, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [68cab6d5bf581658], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [b7db92f5803d3d0d]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 8.3, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 101.95, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [5769bbe562b557ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 122886a4e7b19b52, checksums: [ab475dd1c9481aba]}
