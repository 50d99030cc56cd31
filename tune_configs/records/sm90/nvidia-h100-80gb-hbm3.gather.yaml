# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gather aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [106f9a6c9132c03c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1d3a64c4a5109492, checksums: [e05a9138e3552877]}
- variant: gather aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.05, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [c188c923f4c7ab22], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [ad00d1f38ccdc111]}
- variant: gather aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.49, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.9, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.65, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.4, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.12, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 7.36, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.49, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [c188c923f4c7ab22], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [ad00d1f38ccdc111]}
- variant: gather aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 12.95, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.47, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [c188c923f4c7ab22], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [ad00d1f38ccdc111]}
- variant: gather aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.61, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [f706347557cf3679], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [31cde7a4f4fe1afd]}
- variant: gather aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.25, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [c188c923f4c7ab22], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f03c8e897a7dd73, checksums: [ad00d1f38ccdc111]}
