# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [38cc8fe6d3b597f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7f4ff33e024f5de5, checksums: [e3e4e2168e3b9d55]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.06, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.38, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [90f1f90fd36725a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [8b75c38637f4115d]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.78, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.85, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [ff08cdc7cedb2f61], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [cb8b081caf8c8a92]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.39, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.94, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [90f1f90fd36725a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [8b75c38637f4115d]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.42, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [ff08cdc7cedb2f61], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [cb8b081caf8c8a92]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [90f1f90fd36725a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [8b75c38637f4115d]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [ff08cdc7cedb2f61], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [cb8b081caf8c8a92]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.41, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.16, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 8.98, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.51, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.79, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.5, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.53, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.22, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.49, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.22, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.58, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 25.39, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.82, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.06, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.26, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.08, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.83, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.27, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.5, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 47.9, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.47, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.16, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.64, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 60.0, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.04, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [b99c3b15c509c87e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [24bfc802d66e4d83]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.8, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f8d472d256eb336d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [d1251ad6537e8937]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.51, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 71.74, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [8e69ec515bbb976e], toolchain: 'triton 3.8.0, ptxas 12.9', search: c06afe6069e2b37d, checksums: [0a0b0fd8be9b4141]}
- variant: post_conv size=256 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
- variant: post_conv size=256 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 4}}, sources: [30adff87929d948b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 41b8cb62c263318a, checksums: [7e2bd59cbf7ef6ea]}
- variant: post_conv size=256 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.43, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 2, num_warps: 1}}, sources: [24002240d51b98ea], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [f7edee06c7e43b1d]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [be737f0b95a026aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [332ab2ad97927688]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.58, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [bc687a628ae0ea42], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [7bbda96f32139f58]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 65.38, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [be737f0b95a026aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [332ab2ad97927688]}
- variant: post_conv size=256 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.82, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [8cf29ba5ba46c115], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [eeb084d591f554b8]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.54, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [be737f0b95a026aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [332ab2ad97927688]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.13, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [be737f0b95a026aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [332ab2ad97927688]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 128.53, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [be737f0b95a026aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: d92c986b9309423b, checksums: [332ab2ad97927688]}
