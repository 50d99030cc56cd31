# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3328123063c2bbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a4cdfc5b8bec71e}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b45ea4020f2773d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9fd24e67f56ebf37}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 13.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de41443362ed8bbf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [f30d1fe05329e54f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 45.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 58.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 84.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [de41443362ed8bbf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 205.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [3ced47199f388a36], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a06a2fe8131ce59}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 45.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [77ce220fb2e31f5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 304.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [43c13ace8a6a6392], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3b5531eca4aa7f7c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 22.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [a31304fcab1ae433], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 77.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [01704c7bdc14d19c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 151.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [a31304fcab1ae433], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 196.89, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.35, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 41.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 296.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 16.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 53.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 387.89, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.22, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1ae02c602204d07b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88e39d37e7eee003}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [fe32c7b0991764a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 80.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c37367e5a95427c8], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 595.6, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [01704c7bdc14d19c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e08c6b5f43185c0c}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [08ab8264748c833c], toolchain: 'triton 3.6.0, ptxas 12.8', search: fecccb018aafe686}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [08ab8264748c833c], toolchain: 'triton 3.6.0, ptxas 12.8', search: fecccb018aafe686}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [08ab8264748c833c], toolchain: 'triton 3.6.0, ptxas 12.8', search: fecccb018aafe686}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [08ab8264748c833c], toolchain: 'triton 3.6.0, ptxas 12.8', search: fecccb018aafe686}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f26f87db98d16b05], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92120c2da7860124}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f26f87db98d16b05], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92120c2da7860124}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f26f87db98d16b05], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92120c2da7860124}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [f26f87db98d16b05], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92120c2da7860124}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [62801bee21e3328d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f986af7edbf698a9}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 32.74, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [b10fd323f24179e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: f986af7edbf698a9}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [b10fd323f24179e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: f986af7edbf698a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [b10fd323f24179e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: f986af7edbf698a9}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ff3841d55aae213], toolchain: 'triton 3.6.0, ptxas 12.8', search: 82416ece8f2182fa}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [62801bee21e3328d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f986af7edbf698a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [b10fd323f24179e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: f986af7edbf698a9}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [3baee8da1204fd48], toolchain: 'triton 3.6.0, ptxas 12.8', search: a6ca676c4b1e77af}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [051a2305a70a2809], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 53.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [bc5a5662fa97984e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a6ca676c4b1e77af}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.74, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [f775ea66d3a8c8ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: a6ca676c4b1e77af}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [3baee8da1204fd48], toolchain: 'triton 3.6.0, ptxas 12.8', search: a6ca676c4b1e77af}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [84efa0ce9415b712], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [051a2305a70a2809], toolchain: 'triton 3.6.0, ptxas 12.8', search: 066fcbed76db06b4}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [3baee8da1204fd48], toolchain: 'triton 3.6.0, ptxas 12.8', search: a6ca676c4b1e77af}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 197.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [3baee8da1204fd48], toolchain: 'triton 3.6.0, ptxas 12.8', search: a6ca676c4b1e77af}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [61f9cc52fd49f711], toolchain: 'triton 3.6.0, ptxas 12.8', search: 083fda3700d591fc}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [890a18f9b6e3002c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f1da0d4bd7aea9a}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 18.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.89, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 33.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [9f08dc542324010d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 63.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 62.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [90f87481a1363a72], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [90f87481a1363a72], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 90.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 116.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 115.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.22, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.56, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 169.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [b3a1a9173942243b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1e10ba611c4fcbc}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 35.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 222.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [211cd414540d0305], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6cdac4be4ea6d0ca}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [8ead1a04d5ddc289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.28, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 31.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 84.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 111.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.22, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [8ead1a04d5ddc289], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 155.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 19.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 204.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 199.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 42.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 301.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 17.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 22.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [0136fbeca2714f21], toolchain: 'triton 3.6.0, ptxas 12.8', search: b671b0af4fe1559b}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 398.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b3db85164fc6eba2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e974e5ccd598f82}
