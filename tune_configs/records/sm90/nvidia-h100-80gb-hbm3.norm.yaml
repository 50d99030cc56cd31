# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.94, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 3.84, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 5.52, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 60.8, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.94, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 3.91, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 5.54, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 60.69, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.93, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 3.64, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 5.54, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 60.82, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 2.14, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 3.73, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 5.53, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 60.83, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 2.16, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 2.74, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 5.55, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 60.79, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 2.41, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 2.76, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 5.55, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 60.87, algorithm: norm, configs: {norm: {BLOCK_R: 4, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [0ca97b66e61d2ae0, 604b2edd5381a394], toolchain: 'triton 3.6.0, ptxas 12.8', search: 26e1a4bb4bd16551, checksums: [b608057a048f945e, 8c2b1dba8eda4763]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 65536, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.13, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 1.77, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 3.66, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 43691, origin: measured, microseconds: 35.58, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 32768, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.12, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 1.78, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 3.69, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 21846, origin: measured, microseconds: 35.41, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 1024, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 16384, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.13, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 1.75, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 683, origin: measured, microseconds: 3.72, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 10923, origin: measured, microseconds: 35.45, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 6, origin: measured, microseconds: 1.21, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 43, origin: measured, microseconds: 1.77, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 342, origin: measured, microseconds: 3.69, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 5462, origin: measured, microseconds: 35.4, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 32, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 256, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 4096, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 3, origin: measured, microseconds: 1.2, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 22, origin: measured, microseconds: 1.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 171, origin: measured, microseconds: 3.66, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 2731, origin: measured, microseconds: 35.54, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 2, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 16, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 128, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
- variant: norm size=128 dtype=bf16 aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 2, origin: measured, microseconds: 1.43, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 11, origin: measured, microseconds: 1.71, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 4, num_warps: 2}}, sources: [4538c9e3cbd40dab, e46c33de5fd7847f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, 4fee4b163765e4d2]}
  - {sequences: 1, tokens: 86, origin: measured, microseconds: 3.65, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 8, num_warps: 4}}, sources: [4538c9e3cbd40dab, fb4f2ecb135081d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, bb4da6e0410b9c0b]}
  - {sequences: 1, tokens: 1366, origin: measured, microseconds: 35.59, algorithm: norm, configs: {norm: {BLOCK_R: 8, num_warps: 4}, gated_norm: {BLOCK_R: 16, num_warps: 4}}, sources: [4538c9e3cbd40dab, e7dbc6f94e5c154d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3c4924782964c9b9, checksums: [263275f2bea8a8b8, a47cbe277270c82b]}
