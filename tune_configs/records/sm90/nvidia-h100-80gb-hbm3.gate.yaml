# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gate dtype=bf16 aligned=0
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [031f4aceee3b9922], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d71a58b9b940a1c, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=1
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.08, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.13, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.28, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 2.1, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 60caa58243cff90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
- variant: gate dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.2, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.55, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 3.89, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.11, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.23, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.62, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 4.2, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.23, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.99, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.13, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.28, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.1, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 60caa58243cff90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.95, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.14, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.3, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.83, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.26, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.17, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.4, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.92, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 19.82, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.19, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.48, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.92, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 28.73, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.23, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.65, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.25, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 36.57, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.23, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.05, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.13, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 54.05, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.28, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.1, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 60caa58243cff90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.98, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 0fd472ea0c8ab46f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 71.09, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.34, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.75, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, ebd6648c86b2c539], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.9, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 104.63, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b42dde97bc6751f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d9d85b7c3a0bc28, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
