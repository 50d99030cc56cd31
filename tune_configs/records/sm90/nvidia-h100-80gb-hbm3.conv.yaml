# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.82, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.08, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.79, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.37, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 6.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 13.59, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.84, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.03, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.85, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.59, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 6.37, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.13, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 8.29, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 24.3, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.54, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.59, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 34.97, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.95, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.77, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.12, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.09, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 13.71, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 44.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.23, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.91, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.23, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.46, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 19.06, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 65.86, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 45
  key_heads: 45
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.38, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [731d843a7c3b8270], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [5fbb7647317d6c4d]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.87, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.37, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.07, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 22.86, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 80.39, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.4, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [731d843a7c3b8270], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [5fbb7647317d6c4d]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.92, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.35, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.45, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 24.5, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 86.36, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.48, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.1, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.35, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.15, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 35.37, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 127.17, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 90
  key_heads: 90
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.61, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.04, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.71, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 42.09, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 156.42, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.59, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.17, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.97, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 45.25, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 168.29, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.75, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.21, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.08, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.53, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 66.27, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 249.56, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.36, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.99, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.01, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 86.75, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 331.63, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.95, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [5038681856f799dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.65, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [5c714bc9fc66069d], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc1bed85c8884719, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.21, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 35.1, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 127.54, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 493.74, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [c1a83f1fa27372dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0083e2fda3fb93e0, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.79, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.29, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.9, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.31, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.56, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 12.56, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [3fe29856e2ca2974], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.81, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.14, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.94, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.53, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 6.66, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [3fe29856e2ca2974], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.24, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [3fe29856e2ca2974], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.82, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.14, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.99, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.81, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 8.91, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ee466cc8b3b1b674], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 22.42, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.85, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.59, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.1, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 11.11, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 32.17, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.88, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.18, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 12.61, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 40.3, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.23, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.06, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.37, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.14, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 18.09, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 57.47, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.34, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.08, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.52, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.85, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 22.53, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 75.41, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.59, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.11, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 11.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 32.6, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 109.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 90
  key_heads: 90
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.63, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.26, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.23, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.29, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 38.75, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 137.46, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.53, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a1a20113bce30e04], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [3296f9ca3e2a2d32]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.39, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.27, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.89, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.93, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [c64cef9915a650cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [55ffeaada54bd81e]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 144.65, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.04, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [fa754e86b266d280], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [144877ed784a461e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.51, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.77, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.81, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [b1b5bebd71d266a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [63b9aee913cf829f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.46, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 213.46, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [fa754e86b266d280], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [144877ed784a461e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 4.01, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.99, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.74, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 75.78, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 282.4, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.08, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [fa754e86b266d280], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [144877ed784a461e]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 4.17, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [4d97695a068e00fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b651a55666f9a7e1, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.79, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [1eef717fc3ce3af6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.01, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [ffb548e1bb3b4fb2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [7af75eb0f0e12a86]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 109.64, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 419.21, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [ce5bfd98af0c446d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e56a22855d5f363, checksums: [648927560f25ce6a]}
