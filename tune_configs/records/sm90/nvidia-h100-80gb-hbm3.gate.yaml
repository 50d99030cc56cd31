# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: gate dtype=bf16 aligned=0
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: default, algorithm: gate, configs: {gate: {BLOCK_T: 32, BLOCK_C: 32, num_warps: 4}}, sources: [bfe1b25f855da589], toolchain: 'triton 3.6.0, ptxas 12.8', search: 89306fb09c756c3b, checksums: [3f303a242ff1e682]}
- variant: gate dtype=bf16 aligned=1
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.15, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [ea0f9ced4ff11ca6], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [8ca41cc4bd75ed15]}
- variant: gate dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 18.88, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [ea0f9ced4ff11ca6], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [8ca41cc4bd75ed15]}
- variant: gate dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 21.13, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 23.22, algorithm: gate, configs: {gate: {BLOCK_T: 16, BLOCK_C: 128, num_warps: 4}}, sources: [ea0f9ced4ff11ca6], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [8ca41cc4bd75ed15]}
- variant: gate dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 24.65, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 33.02, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.17, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 40.12, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 45.18, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 62.86, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}}, sources: [7d54ebbb6a75cb6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [71a5fc273672602a]}
- variant: gate dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 84.97, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 128, num_warps: 1}}, sources: [bdc5545c46ac7ada], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [65e56d02c2bc075d]}
- variant: gate dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 119.0, algorithm: gate, configs: {gate: {BLOCK_T: 4, BLOCK_C: 256, num_warps: 1}}, sources: [7d54ebbb6a75cb6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d86389d77eb8f17a, checksums: [71a5fc273672602a]}
