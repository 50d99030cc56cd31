# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: copy_rows aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [16f202636dc1ba12], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aa41c3f3a49dcca}
- variant: copy_rows aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.81, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.42, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.79, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.37, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.8, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.08, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 8.18, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.26, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 13.62, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.46, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [6d019402315caab0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.94, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [02992bfcab5fa0d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
- variant: copy_rows aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.86, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [02992bfcab5fa0d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e0375456126b39e3}
