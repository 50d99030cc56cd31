# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [314f308f947c325e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 143f6c4bc59785bf, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.06, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.36, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.78, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.92, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [3d9ef146f0022fd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [cb8b081caf8c8a92]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.06, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.39, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.94, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [d25580cc30a77390], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [8b75c38637f4115d]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.5, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [d25580cc30a77390], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [8b75c38637f4115d]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.41, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.19, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 8.94, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [3d9ef146f0022fd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [cb8b081caf8c8a92]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.51, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.78, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.48, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.53, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.23, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.5, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.22, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.59, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.35, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 25.49, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.8, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.07, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.3, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.34, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.85, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.28, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.51, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 48.25, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.48, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.17, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.64, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 60.03, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.04, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [dacad87ec764c6c4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.8, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [85154e8e204a2adf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.62, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 72.02, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [9bf6010a0a7cbf65], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b3d9b430d9ed842, checksums: [0a0b0fd8be9b4141]}
