# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: copy_rows aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 17
  key_heads: 17
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 34
  key_heads: 34
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [7268e4898d50bd78], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e1f63b56f475382, checksums: [b59d3beb0eb03ad6]}
- variant: copy_rows aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.9, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.08, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.74, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.37, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.93, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.12, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 7.59, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 17
  key_heads: 17
  plans:
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [99dcd42fc3a2fbc1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [b65b7a85b7802a6c]}
- variant: copy_rows aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.39, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [ea877da5f84fbefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [2b9cc8713d4829cd]}
- variant: copy_rows aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 13.69, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [ea877da5f84fbefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [2b9cc8713d4829cd]}
- variant: copy_rows aligned=1
  heads: 34
  key_heads: 34
  plans:
  - {sequences: 8, tokens: 8, origin: nearest, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [ea877da5f84fbefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [2b9cc8713d4829cd]}
- variant: copy_rows aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.6, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [ea877da5f84fbefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [2b9cc8713d4829cd]}
- variant: copy_rows aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.56, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [ea877da5f84fbefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [2b9cc8713d4829cd]}
- variant: copy_rows aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.36, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [ea877da5f84fbefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2eab1a98fa4933fb, checksums: [2b9cc8713d4829cd]}
