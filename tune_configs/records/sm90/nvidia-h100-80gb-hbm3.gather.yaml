# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gather aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 17
  key_heads: 17
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 34
  key_heads: 34
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [57b947b69a234e51], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0085654aa524511, checksums: [5df261f2c7ec5bf8]}
- variant: gather aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.08, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.52, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.88, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.67, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [999d0fada3f11418], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.44, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.07, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 7.35, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.63, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 13.13, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [999d0fada3f11418], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.41, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
- variant: gather aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.38, algorithm: gather, configs: {gather: {BLOCK: 2048, num_warps: 4}}, sources: [999d0fada3f11418], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [0f0c3ed854afcbf0]}
- variant: gather aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.14, algorithm: gather, configs: {gather: {BLOCK: 1024, num_warps: 4}}, sources: [cd7e226c973bbeb1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed09726e6ceebf4b, checksums: [4966b678f2c9c5a6]}
