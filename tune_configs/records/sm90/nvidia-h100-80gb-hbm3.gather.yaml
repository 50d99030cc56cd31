# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gather aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 17
  key_heads: 17
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 34
  key_heads: 34
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [ef36509f84c64f31], toolchain: 'triton 3.8.0, ptxas 12.9', search: f666dddb67c78e46, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.06, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.52, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.91, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.69, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [46234e9b5934c1a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.45, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.05, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 7.34, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 17
  key_heads: 17
  plans:
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.59, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 13.06, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [46234e9b5934c1a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 34
  key_heads: 34
  plans:
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [46234e9b5934c1a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.54, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.15, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [46234e9b5934c1a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.22, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [0d488fbf2e1f6420], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ddb8e6197562a23, checksums: [4966b678f2c9c5a6]}
