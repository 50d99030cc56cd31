# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 4.72, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 16384, origin: measured, microseconds: 14.19, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 65536, origin: measured, microseconds: 55.13, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 342, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2731, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 10923, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 43691, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.16, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 4.72, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 14.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 32768, origin: measured, microseconds: 54.87, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 171, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 1366, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 5462, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 21846, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 128, origin: measured, microseconds: 2.16, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 1024, origin: measured, microseconds: 4.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 14.23, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 16384, origin: measured, microseconds: 55.01, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 86, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 683, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2731, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 10923, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 69, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 547, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2185, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 8739, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 2.16, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 4.72, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 14.14, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 54.98, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 43, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 342, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 1366, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 5462, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 35, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 274, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 1093, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 4370, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 32, origin: measured, microseconds: 2.16, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 4.73, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 1024, origin: measured, microseconds: 14.17, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 55.02, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 22, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 171, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 683, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2731, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 16, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 128, origin: measured, microseconds: 4.73, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.16, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.88, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.84, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 2.09, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [efe4ab356ebbd3d4, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 4.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 342, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
  - {sequences: 1, tokens: 1366, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, f6a4b2e03a763274], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbca64ffe59ff18, checksums: [767726a0dad8df09, 1cc1ca1e47f4affc]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.07, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 1.29, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 2.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 16384, origin: measured, microseconds: 5.61, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 84cce9d003175d94], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 039c2d29d836469f]}
  - {sequences: 1, tokens: 65536, origin: measured, microseconds: 35.48, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 342, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 2731, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 10923, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 43691, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: measured, microseconds: 1.09, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 1.29, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 2.37, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 5.46, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 32768, origin: measured, microseconds: 35.52, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 171, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 1366, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 5462, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 21846, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: measured, microseconds: 1.09, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 128, origin: measured, microseconds: 1.3, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 1024, origin: measured, microseconds: 2.38, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 5.49, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 16384, origin: measured, microseconds: 35.51, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 86, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 683, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 2731, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 10923, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 69, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 547, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 2185, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 8739, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: measured, microseconds: 1.09, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.3, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 2.38, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 5.53, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 35.49, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 43, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 342, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 1366, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, bd59483597166f18], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 4e7f9068232ef7de]}
  - {sequences: 1, tokens: 5462, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 35, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 274, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 1093, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, bd59483597166f18], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 4e7f9068232ef7de]}
  - {sequences: 1, tokens: 4370, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 1.08, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 32, origin: measured, microseconds: 1.28, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 256, origin: measured, microseconds: 2.38, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 1024, origin: measured, microseconds: 6.17, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, bd59483597166f18], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 4e7f9068232ef7de]}
  - {sequences: 1, tokens: 4096, origin: measured, microseconds: 35.51, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 22, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 171, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 683, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 2731, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.09, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 16, origin: measured, microseconds: 1.31, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 128, origin: measured, microseconds: 2.38, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 5.54, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 35.61, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.1, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 693d5f6694c25594], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, 4961755920b0a779]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.26, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 126948fc176c9f48], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd810dc62aac086c, checksums: [121cd29ad0293728, d57673cff531e77c]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.39, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
  - {sequences: 1, tokens: 342, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 32, num_warps: 4, STRIPS: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, ddb476488ca51a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, 2d033231b0d698b6]}
  - {sequences: 1, tokens: 1366, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, 019f85e4444bffba], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe589b5f9608c4bb, checksums: [121cd29ad0293728, bd9f7cb235ed0c40]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.9, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [f47a5fc09248b661, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 2.8, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [f47a5fc09248b661, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 7.28, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [e67b7602274dafe4, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 2185, origin: measured, microseconds: 28.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [e67b7602274dafe4, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 102.97, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [e67b7602274dafe4, bc21bedcadafdb33]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.93, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [f47a5fc09248b661, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 2.46, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [f47a5fc09248b661, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 7.28, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [e67b7602274dafe4, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 1093, origin: measured, microseconds: 28.14, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [e67b7602274dafe4, bc21bedcadafdb33]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 103.07, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, dd2396ee671bc5c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 888683aa654cdaf9, checksums: [e67b7602274dafe4, bc21bedcadafdb33]}
- variant: norm size=256 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.13, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [36b52c179bf60dbe, 6f476b030c827db4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c35b18f622af8031, checksums: [409de1d540e67ffc, de9160b48ba80fc5]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 1.49, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [36b52c179bf60dbe, 6f476b030c827db4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c35b18f622af8031, checksums: [409de1d540e67ffc, de9160b48ba80fc5]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 3.27, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [36b52c179bf60dbe, e98867cf7da98716], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7789fb59f448123, checksums: [409de1d540e67ffc, b62c4c1d68fdaed6]}
  - {sequences: 1, tokens: 2185, origin: measured, microseconds: 17.49, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [36b52c179bf60dbe, 21d16e9f93651c2e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7789fb59f448123, checksums: [409de1d540e67ffc, 3d8cf3049385dc28]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 68.86, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, e09038c44120123e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7789fb59f448123, checksums: [409de1d540e67ffc, 753f2cb77b0d4bc2]}
- variant: norm size=256 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.17, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [36b52c179bf60dbe, 6f476b030c827db4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c35b18f622af8031, checksums: [409de1d540e67ffc, de9160b48ba80fc5]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 1.55, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [36b52c179bf60dbe, b77e86f66eeb85f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: c35b18f622af8031, checksums: [409de1d540e67ffc, 5454a9b97830ea11]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 3.31, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [36b52c179bf60dbe, e98867cf7da98716], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7789fb59f448123, checksums: [409de1d540e67ffc, b62c4c1d68fdaed6]}
  - {sequences: 1, tokens: 1093, origin: measured, microseconds: 17.51, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [36b52c179bf60dbe, 21d16e9f93651c2e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7789fb59f448123, checksums: [409de1d540e67ffc, 3d8cf3049385dc28]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 69.23, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, e09038c44120123e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7789fb59f448123, checksums: [409de1d540e67ffc, 753f2cb77b0d4bc2]}
