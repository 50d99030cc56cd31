# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.7, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.18, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.37, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.28, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.79, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [6475addc9c7a7cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [305b16c9d5a88a01]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.47, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.36, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.32, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.07, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.95, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 36.68, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=bf16
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 51.55, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [433c912c4a16c6c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c8fd2fe599a1006, checksums: [3e69f1611f6a6a16]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.51, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.29, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.99, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.14, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.95, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.28, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.44, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.42, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 16, num_warps: 1}}, sources: [bd107b02682d6131], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [55f2a66ab31d00d8]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.48, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 42.58, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 54.92, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=128 v=128 layout=vk state=fp32
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 77.59, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [9fe4d090563de095], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3ea6316809f4e485, checksums: [98ed5eed0845d465]}
- variant: ring_commit k=96 v=192 layout=vk state=bf16
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.8, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [ae55edc715b17b89], toolchain: 'triton 3.8.0, ptxas 12.9', search: 428ac5a3f5a77846, checksums: [7c1e1d20864159e6]}
- variant: ring_commit k=96 v=192 layout=vk state=bf16
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 23.23, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [ae55edc715b17b89], toolchain: 'triton 3.8.0, ptxas 12.9', search: 428ac5a3f5a77846, checksums: [7c1e1d20864159e6]}
- variant: ring_commit k=96 v=192 layout=vk state=fp32
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.56, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [b7acbe3e219a42fe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46e14b464ffd3e13, checksums: [f12e3cf1726e572b]}
- variant: ring_commit k=96 v=192 layout=vk state=fp32
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 33.83, algorithm: ring_commit, configs: {ring_commit: {BLOCK_V: 32, num_warps: 1}}, sources: [b7acbe3e219a42fe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46e14b464ffd3e13, checksums: [f12e3cf1726e572b]}
