# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gate dtype=bf16 aligned=0
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [68976dffdd1a61dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebb9a2a390574fa6, checksums: [85807956172f25a9]}
- variant: gate dtype=bf16 aligned=1
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 12.42, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [1a7ee1ebb75da125], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [ea2b216fd4aeda58]}
- variant: gate dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.61, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [1a7ee1ebb75da125], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [ea2b216fd4aeda58]}
- variant: gate dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 15.66, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [1a7ee1ebb75da125], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [ea2b216fd4aeda58]}
- variant: gate dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 17.52, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [1a7ee1ebb75da125], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [ea2b216fd4aeda58]}
- variant: gate dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 25.83, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [1a7ee1ebb75da125], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [ea2b216fd4aeda58]}
- variant: gate dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 32.89, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [3158c1300a4ebd83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [38053b5e0f749d88]}
- variant: gate dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 37.63, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [3158c1300a4ebd83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [38053b5e0f749d88]}
- variant: gate dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 44.26, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [3158c1300a4ebd83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [38053b5e0f749d88]}
- variant: gate dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 48.17, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [3158c1300a4ebd83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [38053b5e0f749d88]}
- variant: gate dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 64.77, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}}, sources: [adc84f5ed2070215], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [c674c40000ca3aea]}
- variant: gate dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 91.26, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [3158c1300a4ebd83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [38053b5e0f749d88]}
- variant: gate dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 123.28, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}}, sources: [adc84f5ed2070215], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6adcbf8cadf12d40, checksums: [c674c40000ca3aea]}
