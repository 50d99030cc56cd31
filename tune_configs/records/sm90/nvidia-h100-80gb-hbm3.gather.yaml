# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gather aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [44144e5a252f9b58], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4da589886b22f2d3}
- variant: gather aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.04, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [c8cf22ca8ae8f83d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.47, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.9, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.64, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.37, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.01, algorithm: gather, configs: {gather: {BLOCK: 4096, num_warps: 4}}, sources: [d363e9c72d00158c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 7.35, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.64, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [c8cf22ca8ae8f83d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 12.96, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.51, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.32, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
- variant: gather aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.33, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [db0699a7c243bed0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5bae4f5474500234}
