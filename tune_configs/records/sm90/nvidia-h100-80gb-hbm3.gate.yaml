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
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.1, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.11, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.27, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 2.1, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, a0045d6555430ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
- variant: gate dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.09, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.17, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.55, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 3.86, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.2, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.72, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, a0045d6555430ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 4.23, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.11, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.22, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.98, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.14, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.25, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.08, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, a0045d6555430ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.89, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
- variant: gate dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.29, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.91, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, a0045d6555430ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 12.65, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.14, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.38, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.94, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 19.5, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.16, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.5, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.9, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 28.55, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.2, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.61, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.24, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 36.67, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.22, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.96, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.09, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 53.82, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.29, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.13, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, a0045d6555430ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, e4d3cd21805b6ba0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.96, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [e8d31f30bed3e61e, 38d71808e1ce9c9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 57f5641c9abaacf0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 70.66, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
- variant: gate dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.3, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.75, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, cea58b2db4f56bf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, fe44ffc054e8a4ad]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.7, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 104.18, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}, activate: {BLOCK_T: 8, BLOCK_C: 128, num_warps: 2}}, sources: [e8d31f30bed3e61e, b7a108893af514d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: a318948a6615e0e9, checksums: [c674c40000ca3aea, 0c7aff9c75be7c5c]}
