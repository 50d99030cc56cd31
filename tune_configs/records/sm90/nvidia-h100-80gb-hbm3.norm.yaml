# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 2.13, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 4.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 13.77, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 54.54, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 4.67, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 13.78, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 54.59, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.18, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 4.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 13.8, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 54.46, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 69, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 547, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2185, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 8739, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 2.15, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 4.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 13.79, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 54.64, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 35, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 274, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 1093, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 4370, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.81, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 2.06, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 4.67, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 13.76, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 54.45, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.86, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 2.07, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [3bf616b303434d4a, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [efe4ab356ebbd3d4, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 4.68, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 13.84, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 54.62, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4f29a67d339075ea, d85f0513e078b981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0ab87eee069f32ef, checksums: [767726a0dad8df09, 90cd7dd936c75bee]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 1.32, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.32, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 2.77, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 6.32, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 35.54, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.3, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 2.79, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 6.42, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 35.49, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.33, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 2.79, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 6.39, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 35.49, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 69, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 547, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 2185, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 8739, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.34, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 2.78, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 6.49, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 35.56, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 35, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 274, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 1093, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 4370, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.3, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.43, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 2.82, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 6.45, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 35.53, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.31, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [49f6e35bafc0e423, 36847a4566acde4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 78a3df425a5e8543]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [49f6e35bafc0e423, 32db5da34895bdfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: eeff533bc17e2edb, checksums: [121cd29ad0293728, 4c77ce4837274858]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 2.75, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, 8f11857336972a28], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 138b061c37976179]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 6.43, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [49f6e35bafc0e423, e5e9bbfcb7023f10], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, f4c6c2762720fbd3]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 35.3, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [49f6e35bafc0e423, b0af350272a48080], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c8dbf931019441a, checksums: [121cd29ad0293728, 63b4109cd4c34d2e]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.9, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [f47a5fc09248b661, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 2.59, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [f47a5fc09248b661, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 7.25, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [e67b7602274dafe4, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 2185, origin: measured, microseconds: 28.17, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [e67b7602274dafe4, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 102.65, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [e67b7602274dafe4, 1dd6b01694e80a54]}
- variant: norm size=256 dtype=bf16 aligned=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.91, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [f47a5fc09248b661, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 2.34, algorithm: norm, configs: {norm: {BLOCK_R: 2, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [b4b56a304ac2f6b0, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [f47a5fc09248b661, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 7.27, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [e67b7602274dafe4, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 1093, origin: measured, microseconds: 28.03, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [e67b7602274dafe4, 1dd6b01694e80a54]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 102.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [0a68352d58d31190, 383791e251c90151], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd16cf858f1112eb, checksums: [e67b7602274dafe4, 1dd6b01694e80a54]}
- variant: norm size=256 dtype=bf16 aligned=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 9, origin: measured, microseconds: 1.36, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 2, num_warps: 2}}, sources: [36b52c179bf60dbe, 9063be0f8f53fcde], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0db898d4867e0dc8, checksums: [409de1d540e67ffc, b3887292ef629148]}
  - {sequences: 1, tokens: 69, origin: measured, microseconds: 1.58, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [36b52c179bf60dbe, 9d16d59e2118d8df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0db898d4867e0dc8, checksums: [409de1d540e67ffc, b965e9f51b333578]}
  - {sequences: 1, tokens: 547, origin: measured, microseconds: 4.03, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, 3cb390172a60967a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9edb15e644d8d60, checksums: [409de1d540e67ffc, 8f77f82afce0a4c8]}
  - {sequences: 1, tokens: 2185, origin: measured, microseconds: 18.14, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [36b52c179bf60dbe, fb1b55fbd30549c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9edb15e644d8d60, checksums: [409de1d540e67ffc, 2594d29c5f971477]}
  - {sequences: 1, tokens: 8739, origin: measured, microseconds: 68.38, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, 3cb390172a60967a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9edb15e644d8d60, checksums: [409de1d540e67ffc, 8f77f82afce0a4c8]}
- variant: norm size=256 dtype=bf16 aligned=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 5, origin: measured, microseconds: 1.37, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [36b52c179bf60dbe, 9d16d59e2118d8df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0db898d4867e0dc8, checksums: [409de1d540e67ffc, b965e9f51b333578]}
  - {sequences: 1, tokens: 35, origin: measured, microseconds: 1.55, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4}}, sources: [36b52c179bf60dbe, 9d16d59e2118d8df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0db898d4867e0dc8, checksums: [409de1d540e67ffc, b965e9f51b333578]}
  - {sequences: 1, tokens: 274, origin: measured, microseconds: 4.06, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, 3cb390172a60967a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9edb15e644d8d60, checksums: [409de1d540e67ffc, 8f77f82afce0a4c8]}
  - {sequences: 1, tokens: 1093, origin: measured, microseconds: 18.33, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, 3cb390172a60967a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9edb15e644d8d60, checksums: [409de1d540e67ffc, 8f77f82afce0a4c8]}
  - {sequences: 1, tokens: 4370, origin: measured, microseconds: 68.63, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 4, DEPENDENT_LAUNCH: 3}}, sources: [36b52c179bf60dbe, 3cb390172a60967a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9edb15e644d8d60, checksums: [409de1d540e67ffc, 8f77f82afce0a4c8]}
