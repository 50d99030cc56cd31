# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [39dbe10b71bb24d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6a8de3397e66d950, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d71d2e146c736ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: eb3d90067058b858, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ae941fcfb4d59b63], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7512bbea8d7b9a12, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e1341715f1a7219f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 31be21ec55424e93, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 11.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [85e45dee3d8a8a91], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [6bf4b8635197684d], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [6bf4b8635197684d], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [6bf4b8635197684d], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [85e45dee3d8a8a91], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [8d83dc019c94d27c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 21.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 141.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [6bf4b8635197684d], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [7977d70376ae9e42]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [6bf4b8635197684d], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 186.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [735b26909799eb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4207164f2e822d0a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 277.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [81b9b1e965a605ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4e017e76f37d64e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.46, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 26.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.49, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 3.63, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.92, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.51, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d319d3f82d7b8538], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [e5cab421e2535578]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d319d3f82d7b8538], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [e5cab421e2535578]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.18, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.81, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 185.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.07, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.25, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d319d3f82d7b8538], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [e5cab421e2535578]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 13.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d319d3f82d7b8538], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [e5cab421e2535578]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 364.82, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.64, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 19.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 485.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.39, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d821ed8715ff9206], toolchain: 'triton 3.8.0, ptxas 12.9', search: e057a31ca4e520ac, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 95.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 726.39, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [526c1976c58cba3a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8a6234ac4676d846, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [23a8664f29e891d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [23a8664f29e891d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a94cdce8575c7648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [de33674bc0af77d4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 138.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 271.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [a60a28cccc85531d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 360.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a94cdce8575c7648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [de33674bc0af77d4]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 20.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 71.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 539.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c30341b8d2580d32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 142acd8df5470188, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [df7299157dd918b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [df7299157dd918b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [5772f9b27f6fb483]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 47.72, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [df7299157dd918b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 3.91, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.46, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [df7299157dd918b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d8709240b42fb413], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [171ed6c1265996de]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [df7299157dd918b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c4dff91813034807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [df7299157dd918b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c4dff91813034807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.91, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c4dff91813034807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d8709240b42fb413], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [171ed6c1265996de]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 364.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.84, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c4dff91813034807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 485.14, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.76, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c4dff91813034807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 725.14, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [cb1bb44de9728325], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 34.89, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c4dff91813034807], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.09, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 965.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 13.6, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d8709240b42fb413], toolchain: 'triton 3.8.0, ptxas 12.9', search: 805f3b2502549f6f, checksums: [171ed6c1265996de]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 47.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 183.75, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1450.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0299aab9c325193b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9099514a9cf354c8, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ced639242adb66f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c00cea135de0c34, checksums: [ae6111f4b3a3a00f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ced639242adb66f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3c00cea135de0c34, checksums: [ae6111f4b3a3a00f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [04fa4ec41efb698d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [c6f2893d3bfe738d]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [c2e0352afe9a9566], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [920aafc4d824953d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [6f5d1c7190c8321e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [57772c7c061d919d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [04fa4ec41efb698d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [c6f2893d3bfe738d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [04fa4ec41efb698d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [c6f2893d3bfe738d]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [6f5d1c7190c8321e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [57772c7c061d919d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [04fa4ec41efb698d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [c6f2893d3bfe738d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 364.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [04fa4ec41efb698d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30a3dfa898ba2845, checksums: [c6f2893d3bfe738d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b96d929077e8daa2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5dc83fdafbfc6fa2, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b96d929077e8daa2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5dc83fdafbfc6fa2, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b96d929077e8daa2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5dc83fdafbfc6fa2, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b96d929077e8daa2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5dc83fdafbfc6fa2, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b96d929077e8daa2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5dc83fdafbfc6fa2, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [694465ebc6127abd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 408e904bd59c96c6, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [694465ebc6127abd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 408e904bd59c96c6, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [694465ebc6127abd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 408e904bd59c96c6, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [694465ebc6127abd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 408e904bd59c96c6, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [694465ebc6127abd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 408e904bd59c96c6, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4ddfae6ae0beed47], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7166c0c159b028d, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4ddfae6ae0beed47], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7166c0c159b028d, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4ddfae6ae0beed47], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7166c0c159b028d, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4ddfae6ae0beed47], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7166c0c159b028d, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4ddfae6ae0beed47], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7166c0c159b028d, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4ddfae6ae0beed47], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7166c0c159b028d, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9508b6bbf81808c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: b97de95aa3dcf85b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9508b6bbf81808c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: b97de95aa3dcf85b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9508b6bbf81808c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: b97de95aa3dcf85b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9508b6bbf81808c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: b97de95aa3dcf85b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9508b6bbf81808c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: b97de95aa3dcf85b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bfbfa21f5e9d72b9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [738e7d515845be7d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bfbfa21f5e9d72b9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 365.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 21.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 72.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 545.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [b3792eae4f2fa848], toolchain: 'triton 3.8.0, ptxas 12.9', search: 485d1d745d4fba52, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [31d1aeb4ac63c245], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [a226fbb440b00796]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e33775296f4e0e0f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [0b0b7e901f8ad996]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [31d1aeb4ac63c245], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [a226fbb440b00796]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [40314201ea035f72], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [31d1aeb4ac63c245], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [a226fbb440b00796]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e33775296f4e0e0f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [0b0b7e901f8ad996]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [40314201ea035f72], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [31d1aeb4ac63c245], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [a226fbb440b00796]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e33775296f4e0e0f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [0b0b7e901f8ad996]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [40314201ea035f72], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [662adced86b9fde0], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e33775296f4e0e0f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [0b0b7e901f8ad996]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [40314201ea035f72], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [df3ef5949aa038cb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 186.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [40314201ea035f72], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef44d4d90fecc7a5, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [60b6358bb8619f7e], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [b0581830a6a9fad4]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.53, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 126.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.97, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [60b6358bb8619f7e], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [b0581830a6a9fad4]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7447958959f0710a], toolchain: 'triton 3.8.0, ptxas 12.9', search: a276bce55eeb1d4f, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 489.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [283102e9f80e6f32], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8e4de34699b5045, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d1e213047230d49b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 361.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [cd68c0edf55fc43f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49153a457a77d8f5, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [693d0a90f21531ac], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [693d0a90f21531ac], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [c72dca2d925acdab]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2c0253603d5b9350], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [11390f582be27b1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.44, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [693d0a90f21531ac], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2c0253603d5b9350], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [11390f582be27b1a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [91789c040adc35d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [154cb566acb9e64b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.09, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [693d0a90f21531ac], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2c0253603d5b9350], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [11390f582be27b1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2c0253603d5b9350], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [11390f582be27b1a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.9, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [91789c040adc35d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [154cb566acb9e64b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 485.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2c0253603d5b9350], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d459b7aff5b80cd, checksums: [11390f582be27b1a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 967.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [0bc72958bfe7d041], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20ac55be5632bef6, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6a2199e7e65a693e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 280f726e753e6a00, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6a2199e7e65a693e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 280f726e753e6a00, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6a2199e7e65a693e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 280f726e753e6a00, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6a2199e7e65a693e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 280f726e753e6a00, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [5f42fd3e1a5a1030], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [011b4e6c6bc8152b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [5f42fd3e1a5a1030], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [011b4e6c6bc8152b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [737d1500c19fc569], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 183.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [5f42fd3e1a5a1030], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [011b4e6c6bc8152b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [737d1500c19fc569], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 273.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [5f42fd3e1a5a1030], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [011b4e6c6bc8152b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 362.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [6ba05a67c6ee16e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ba1fa28a5a61dd, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [1cf5a2e3c3164510], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca71caba26084a5d, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [1cf5a2e3c3164510], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca71caba26084a5d, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [1cf5a2e3c3164510], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca71caba26084a5d, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [1cf5a2e3c3164510], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca71caba26084a5d, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2bd32fd3b7739d33], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0f4f7a94e80f103, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2bd32fd3b7739d33], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0f4f7a94e80f103, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2bd32fd3b7739d33], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0f4f7a94e80f103, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2bd32fd3b7739d33], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0f4f7a94e80f103, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f94bb6debeb3e91e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c32032d9d344b14, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f94bb6debeb3e91e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c32032d9d344b14, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f94bb6debeb3e91e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c32032d9d344b14, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f94bb6debeb3e91e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c32032d9d344b14, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7861bb1a43ef7549], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7bcfe3e338cee2be, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7861bb1a43ef7549], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7bcfe3e338cee2be, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7861bb1a43ef7549], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7bcfe3e338cee2be, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7861bb1a43ef7549], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7bcfe3e338cee2be, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [2d72d462c8c89bab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [2628e755d491c6c9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [7e60115efaea8c87], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [c1a859e518d338f9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [68f8d7dbf19c9715], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [68f8d7dbf19c9715], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [68f8d7dbf19c9715], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [344051911eab73a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [7e60115efaea8c87], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [c1a859e518d338f9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [2d72d462c8c89bab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [2628e755d491c6c9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 96.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [68f8d7dbf19c9715], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c90acae852d1afe, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f0662996c0ccf9bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f0662996c0ccf9bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e5f6dd18b3af26be]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d147fbd50d9980a1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e4e29ff772ecd12a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [c8683e0f7a3cc731], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [c576d61a6b182fd2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.71, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f0662996c0ccf9bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f0662996c0ccf9bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e5f6dd18b3af26be]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [c8683e0f7a3cc731], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [c576d61a6b182fd2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.53, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [c8683e0f7a3cc731], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [c576d61a6b182fd2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f0662996c0ccf9bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 6.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [d147fbd50d9980a1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e4e29ff772ecd12a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [8c68924cdc83fa66], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [8c68924cdc83fa66], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f0662996c0ccf9bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18747f466da9774a, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [c8683e0f7a3cc731], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [c576d61a6b182fd2]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [c8683e0f7a3cc731], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [c576d61a6b182fd2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [8c68924cdc83fa66], toolchain: 'triton 3.8.0, ptxas 12.9', search: bec918e1b7e5ee9a, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [4f22feb6a63caf41], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [6a217e2dc2c11380]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [7c22bcfe0b0c359e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [7c22bcfe0b0c359e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [4f22feb6a63caf41], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [6a217e2dc2c11380]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [7c22bcfe0b0c359e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [7c22bcfe0b0c359e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [7c22bcfe0b0c359e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [b495849628d036c4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [b05783612e7e4c80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [f1cccf541599e527]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [7c22bcfe0b0c359e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4b9987e4777c3086, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2417e00f663eca4b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2417e00f663eca4b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [a76a417524c42dec]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [27bf260c231d244a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [6681d6e20fef513b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.61, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2417e00f663eca4b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [27bf260c231d244a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [e2cb5982267f3bbf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [8a5b2a4c1fe4be89]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [6681d6e20fef513b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [2417e00f663eca4b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [27bf260c231d244a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [6681d6e20fef513b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [6681d6e20fef513b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.44, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [27bf260c231d244a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 874abe57363a04bd, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.8, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [e2cb5982267f3bbf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [8a5b2a4c1fe4be89]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.68, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [6681d6e20fef513b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [6681d6e20fef513b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2388b6cebc6a419a, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4762651d22446bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fad7499c1e4e82e, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [98668ed790afe831], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8092e108cf35e014, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [252ff262dfc38cef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 388e9d096e7c247a, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6ba9a7db2c636b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8f0a127557aef89, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d4a1ea8a33dd074], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d4a1ea8a33dd074], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d4a1ea8a33dd074], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 72.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d4a1ea8a33dd074], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d4a1ea8a33dd074], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 139.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [49698deb3c14b554], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [25630773d94ce5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc77fce06a7c222, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 3.92, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.17, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 95.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.57, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 17.76, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 126.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5581383b79bff648], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.69, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 27.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 186.82, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.87, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 13.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 367.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7086feb01609f0b1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2c5412c432632ccf, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [dd361e5bfaa274c7], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [bf1c935622561dd3]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 487.64, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [650c1de78b846c03], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef6f6536912a875e, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [73808f3e91fddc81], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [8bab84b60dc63d3a]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 137.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 181.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 270.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [70ab558e83410a93], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 359.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c4beb901d5dbc69c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ef3589794f1a6a90, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.4, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.17, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [340bc3e6e1de7cb6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [8f2da2572d472d3c]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.18, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 183.21, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.73, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 243.53, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [24d6abf82f369ad3], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.51, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 13.49, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [340bc3e6e1de7cb6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [8f2da2572d472d3c]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 46.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 362.39, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 62.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 481.75, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.09, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.9, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [2066f4607070db8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 719.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [73a5c5fbe018d90b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac993784f4b5574f, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 959.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7299536dcbaa9ded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 88d16487da01a59e, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [1b5c660c148b46db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 529b9fcbd32a2ee0, checksums: [a284f2b156f3422e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [1b5c660c148b46db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 529b9fcbd32a2ee0, checksums: [a284f2b156f3422e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [279156254ba43ed5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 529b9fcbd32a2ee0, checksums: [b6832a0b2132f255]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 207.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [279156254ba43ed5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 529b9fcbd32a2ee0, checksums: [b6832a0b2132f255]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [37e7a1fee047a68b], toolchain: 'triton 3.8.0, ptxas 12.9', search: c690a96eb815e7a4, checksums: [ce79e5514d9a0738]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [37e7a1fee047a68b], toolchain: 'triton 3.8.0, ptxas 12.9', search: c690a96eb815e7a4, checksums: [ce79e5514d9a0738]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4b1be95ee1b912d2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6994125368f0347c, checksums: [1eabf03a3073a19f]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4b1be95ee1b912d2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6994125368f0347c, checksums: [1eabf03a3073a19f]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [10cc250d8c77c753], toolchain: 'triton 3.8.0, ptxas 12.9', search: b7ebe3ed49bb42ef, checksums: [01c70c522a2c2bdd]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [10cc250d8c77c753], toolchain: 'triton 3.8.0, ptxas 12.9', search: b7ebe3ed49bb42ef, checksums: [01c70c522a2c2bdd]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bfc47b115708839c], toolchain: 'triton 3.8.0, ptxas 12.9', search: bea71c1c749e06c5, checksums: [71a15bfff1528ec9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bfc47b115708839c], toolchain: 'triton 3.8.0, ptxas 12.9', search: bea71c1c749e06c5, checksums: [71a15bfff1528ec9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [7c1947df811bdbf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [8dca805cede53dad]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [7c1947df811bdbf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [8dca805cede53dad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [784379cb8c502237], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [0bba7517667706f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [c40f37c2f4035cd2]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [7c1947df811bdbf0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [8dca805cede53dad]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [784379cb8c502237], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [badc567c3716bbb9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [784379cb8c502237], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 114.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [0bba7517667706f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 27753cae677b7890, checksums: [c40f37c2f4035cd2]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [308e047c350e4c0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [0d3c31244f3f682e]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [308e047c350e4c0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [0d3c31244f3f682e]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 26.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [03a8b25b54492750], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [6676c480ae338c1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 180.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [f73a0277b27c17d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [fb4708c08db1587c]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [308e047c350e4c0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [0d3c31244f3f682e]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 13.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [03a8b25b54492750], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [6676c480ae338c1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [f73a0277b27c17d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [fb4708c08db1587c]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 353.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [71a5323d6030a0bd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 132274b184b51265, checksums: [c7502809fec0c894]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8f9c12209a7596f4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [f1cbcf619d4a929b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [28565d129964ed79], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [c6fa0a9524a45673]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [28565d129964ed79], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [28565d129964ed79], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8f9c12209a7596f4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [f1cbcf619d4a929b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [28565d129964ed79], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [c6fa0a9524a45673]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [28565d129964ed79], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 193.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [28565d129964ed79], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42f1828bf8325b9c, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [181df59bba794638], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [aabf2bcd167ccb4a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 11.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8540158383e9215f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 37.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [4ffe3bbc47f85068], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 267.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [4ffe3bbc47f85068], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [a5a4117b4425245e]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [181df59bba794638], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [aabf2bcd167ccb4a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 21.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8540158383e9215f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 73.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [4ffe3bbc47f85068], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 527.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [4ffe3bbc47f85068], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f772a7eaab53ca0, checksums: [a5a4117b4425245e]}
