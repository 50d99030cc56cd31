# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.31, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.73, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.34, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.41, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.36, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 9.32, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.36, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.0, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.39, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 24.5, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.46, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.94, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.7, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 47.42, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.91, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 61.59, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.1, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 90.91, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.42, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 120.59, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.66, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 179.5, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [016b798c3e656883], toolchain: 'triton 3.6.0, ptxas 12.8', search: a3c0db40103b2f93, checksums: [df1f840d39d5fb45]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.15, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 3.97, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.57, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.15, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.74, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.15, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 9.08, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 11.57, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.2, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.5, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.32, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 21.21, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.54, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [f497627240fe4d1b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [82449c48e7ce0910]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 30.73, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.63, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [f497627240fe4d1b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [82449c48e7ce0910]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 39.19, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.73, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [f497627240fe4d1b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [82449c48e7ce0910]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 57.58, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.89, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [c501e0654cda9afe], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [a3d00e856de811e2]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 75.5, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.9, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [f497627240fe4d1b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [82449c48e7ce0910]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 110.76, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [32d65065a5c3749e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4387b7b6b6bed977, checksums: [52cc86cc38321422]}
