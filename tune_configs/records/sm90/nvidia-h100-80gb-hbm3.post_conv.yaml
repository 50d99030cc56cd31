# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 64, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 512, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [fa0ffe29ea419338], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a6c8eb839b85918, checksums: [e50cd5bb4edb53e6]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.0, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.36, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.78, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.84, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [2aa7cb9f14d38632], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [a1b2651173db4124]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.0, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.37, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.93, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [d3a989dceb2d5cf3], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [4b2e84b89c33d5ec]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.35, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [2aa7cb9f14d38632], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [a1b2651173db4124]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 2}}, sources: [d3a989dceb2d5cf3], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [4b2e84b89c33d5ec]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [2aa7cb9f14d38632], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [a1b2651173db4124]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.0, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.39, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.13, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 8.93, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 32, num_warps: 4}}, sources: [2aa7cb9f14d38632], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [a1b2651173db4124]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 0.99, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.49, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.77, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.47, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.0, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.52, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.19, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.47, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.2, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.59, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.3, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 25.55, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.8, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.08, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.35, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.4, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.84, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.72, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 48.14, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.44, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.1, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.87, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 60.45, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.94, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.73, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 2}}, sources: [94fc6442c3a4311a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [fe4a3bfd4cfb70e0]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.67, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [516d520f5de6aa1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [61f3f980f26935bf]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 72.44, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [1004f2b14a18b623], toolchain: 'triton 3.6.0, ptxas 12.8', search: a8a1020e89aa3a2d, checksums: [e7d2737fb08b98fe]}
