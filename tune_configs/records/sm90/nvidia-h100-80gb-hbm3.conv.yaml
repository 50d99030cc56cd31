# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.47, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 18.29, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.56, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 22.22, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.33, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 23.47, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.79, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 31.24, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.89, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 40.26, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.94, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 43.26, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.53, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 54.12, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.65, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 71.39, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 9.14, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 77.87, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.39, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 103.12, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.77, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 133.09, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 13.34, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 148.78, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.43, algorithm: conv, configs: {conv: {BLOCK_C: 64, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [b825aae51b3d12ec], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [5425fd0ab1457da6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 196.21, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 23.39, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 289.9, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.43, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 383.55, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=0
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 43.48, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 572.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 32, AHEAD: 8, num_warps: 2}}, sources: [85303d701262ceca], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5244962067b90c3f, checksums: [ff1676ef0ee503e0]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.37, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 15.39, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.55, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 19.6, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 9
  key_heads: 9
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.09, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 21.22, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 10
  key_heads: 10
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.79, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 26.96, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.55, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 34.44, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 18
  key_heads: 18
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 7.47, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 38.27, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 20
  key_heads: 20
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 6.86, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 48.18, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.16, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 62.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 36
  key_heads: 36
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 8.36, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 69.78, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 40
  key_heads: 40
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 10.06, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 90.64, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.02, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 117.79, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 72
  key_heads: 72
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 12.79, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 131.54, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 80
  key_heads: 80
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.31, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 173.57, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 144
  key_heads: 144
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 20.93, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 255.57, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 192
  key_heads: 192
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.62, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 339.17, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
- variant: conv width=4 dtype=bf16 aligned=1
  heads: 288
  key_heads: 288
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.56, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 504.94, algorithm: conv, configs: {conv: {BLOCK_C: 128, BLOCK_T: 16, AHEAD: 16, num_warps: 2}}, sources: [58cf9fb3721a10c2], toolchain: 'triton 3.6.0, ptxas 12.8', search: a138b835c7fc7cb3, checksums: [fb1ffdef3ca369ae]}
