# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.3, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.71, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.33, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.36, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.35, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 9.31, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.37, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.01, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.8, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.39, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 24.31, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.49, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.98, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.72, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 46.87, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.92, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 61.25, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.1, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 91.26, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.39, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 119.96, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.63, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 178.23, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}}, sources: [951451c62332a333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0663cfbb1b81bbce}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.15, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 3.97, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.53, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.67, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.15, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 9.08, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 11.48, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.19, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.48, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.32, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 21.12, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.55, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [fd2eef5253f67d25], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 30.56, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.63, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [fd2eef5253f67d25], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 38.94, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.73, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [fd2eef5253f67d25], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 57.4, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.89, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}}, sources: [bb74f49381fbded2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 75.29, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.9, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 2}}, sources: [fd2eef5253f67d25], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 111.03, algorithm: norm, configs: {norm: {BLOCK_R: 16, num_warps: 4}}, sources: [076dc66015c87dac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30de3e4f85911a54}
