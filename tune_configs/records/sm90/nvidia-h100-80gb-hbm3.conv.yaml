# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.94, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a89bbbb7e767aa08], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [5fbb7647317d6c4d]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.07, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.15, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.45, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.69, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 12.75, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.02, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.41, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.44, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.76, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.82, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.95, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.0, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.47, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.59, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 7.67, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 24.3, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.87, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.09, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.55, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.0, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.14, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 34.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.89, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.15, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.64, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.63, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 12.81, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 44.6, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.91, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.44, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.03, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.88, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 19.05, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 65.57, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 45
  key_heads: 45
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.02, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.77, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.95, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.8, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 24.49, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 85.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.0, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.6, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.48, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 35.05, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 126.42, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 90
  key_heads: 90
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a89bbbb7e767aa08], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [5fbb7647317d6c4d]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [e3a89b8a34e17743], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [a3dfac7d629093c7]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [e3a89b8a34e17743], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [a3dfac7d629093c7]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.43, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 4}}, sources: [a89bbbb7e767aa08], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [5fbb7647317d6c4d]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.07, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [e3a89b8a34e17743], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [a3dfac7d629093c7]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.45, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.21, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [e3a89b8a34e17743], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [a3dfac7d629093c7]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 44.88, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 167.62, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.04, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.87, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [387d2233ed8e8dc7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.98, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.46, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.93, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 248.05, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.8, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.28, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [387d2233ed8e8dc7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.6, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.7, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 85.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 329.64, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.85, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 4, AHEAD: 1, num_warps: 2}}, sources: [c1bd1e03d69ae66e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [47b40f64025dc1da]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.16, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [387d2233ed8e8dc7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fbffbfa49973d6d, checksums: [4748c7677103b8c1]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.58, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 34.99, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 126.62, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 490.74, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [56551c3c3af06b23], toolchain: 'triton 3.8.0, ptxas 12.9', search: c2b437f2e69b03ab, checksums: [016db8642753c6f2]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.48, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.28, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.2, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.04, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.01, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 10.87, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.51, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.12, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.54, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.75, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.1, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.52, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.12, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.58, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 3.29, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 7.54, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 22.46, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.6, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.12, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.69, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.17, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 9.83, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 31.94, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.47, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4}}, sources: [e4dc4bd0fe5a7247, a5c90bbda5246035], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, 6d022aef5e7229af]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.77, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.08, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 10.75, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 40.33, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.59, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.45, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.95, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.8, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 18.65, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 57.52, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 45
  key_heads: 45
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.6, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.02, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 8, num_warps: 2}}, sources: [16201fdbd3c08e6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [71abd3db891bdf7a]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.2, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.91, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 22.6, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 75.2, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.84, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 2.91, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.55, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.88, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 33.38, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 109.88, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 90
  key_heads: 90
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e8d9080d561fe18f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [55ffeaada54bd81e]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.03, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.08, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 3.84, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.82, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [6bbd15190f2c3f47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [3ce4fcafeb856408]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.05, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 128, AHEAD: 8, num_warps: 2}}, sources: [e8d9080d561fe18f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [55ffeaada54bd81e]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 144.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.18, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.1, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 4.73, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.87, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 32, AHEAD: 4, num_warps: 2}}, sources: [e62befba67fa3870], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [63b9aee913cf829f]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.19, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 213.5, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.22, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.6, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 5.27, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.57, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 75.87, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 280.99, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.56, algorithm: conv_short, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}, conv_step: {BLOCK_N: 1, BLOCK_C: 256, AHEAD: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e4dc4bd0fe5a7247, 1edf58ebecc528cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ec646adc4b2664, checksums: [de3bafb85f5e85de, efb2484c41817e8a]}
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 3.49, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 4, AHEAD: 4, num_warps: 4}}, sources: [e4dc4bd0fe5a7247], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c5b6e1b8dd1e175, checksums: [de3bafb85f5e85de]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.08, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 8, AHEAD: 8, num_warps: 2}}, sources: [940f61b6b9df95d3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [72d8cf47e31c1e3b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.34, algorithm: conv, configs: {conv: {BLOCK_C: 256, BLOCK_T: 64, AHEAD: 4, num_warps: 2}}, sources: [091ba20361adc66d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [7af75eb0f0e12a86]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 109.34, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 418.81, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [074eaa644741e328], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2875b08ba539ba09, checksums: [648927560f25ce6a]}
