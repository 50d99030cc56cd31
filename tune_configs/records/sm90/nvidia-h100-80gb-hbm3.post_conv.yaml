# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 256, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
  - {sequences: 1, tokens: 4096, origin: default, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [f9d3bd6b734402d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: e2788c1e10be6804, checksums: [d34ad8d90c6b5bc0]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 1.71, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 6.3, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 1.8, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 7.75, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 1.86, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 9.31, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.29, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.1, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 13.69, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.27, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.39, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 16.55, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.38, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.94, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 25.37, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.56, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 3.4, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 31.11, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.57, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 4.92, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 47.92, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.46, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 5.93, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 60.46, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
- variant: post_conv size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.51, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 4, num_warps: 1}}, sources: [88cf9ac95602ec51], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [a00d99266b07bf06]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 7.09, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 8, num_warps: 4}}, sources: [3b23958340690539], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [f45b6c03bb89c1d0]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 72.05, algorithm: post_conv, configs: {post_conv: {BLOCK_T: 16, num_warps: 4}}, sources: [093dd82fa58c30c3], toolchain: 'triton 3.6.0, ptxas 12.8', search: d4377500db79416c, checksums: [bfce4c0276a90804]}
