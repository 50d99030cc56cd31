# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c4ce89e67e8eaa2c], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaedc4b3a36b1635, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [07f264567b913abb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 14ff5d55f3c74777, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8b025a70b8bbcc6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 001a53d5245980bd, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e6d96bdfdaeacd60], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1dcae4bfddd7319, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 2.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [6379ec21c4b0b10c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 38.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [8d83dc019c94d27c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8a0db2746ab88945], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [8d83dc019c94d27c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [6379ec21c4b0b10c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 141.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [6379ec21c4b0b10c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [7977d70376ae9e42]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 186.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [6379ec21c4b0b10c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [8d83dc019c94d27c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 277.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [6379ec21c4b0b10c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 26.57, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [6247348495a99b5e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [e5cab421e2535578]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.6, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.55, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [6247348495a99b5e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [e5cab421e2535578]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [6247348495a99b5e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [e5cab421e2535578]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 94.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fac49a9c2a2bafe4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad51d251950661b5, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 185.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.02, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [6247348495a99b5e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [e5cab421e2535578]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.07, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.08, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [6247348495a99b5e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [e5cab421e2535578]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 364.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 19.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.6, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [51cb77bda4252915], toolchain: 'triton 3.8.0, ptxas 12.9', search: c909733ac814a29e, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 95.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 726.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [c1549c6489d73e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 808f2b2356128b42, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9f7bb9e57193b639], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9f7bb9e57193b639], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9f7bb9e57193b639], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 138.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 271.88, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 360.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 20.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 70.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 539.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b0823bbe90308387], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b0823bbe90308387], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [5772f9b27f6fb483]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 47.76, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b0823bbe90308387], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [22ae717f637c6c83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 8.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.85, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.29, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b0823bbe90308387], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b0823bbe90308387], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [5ac861ee2d28fa47], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b0823bbe90308387], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [5ac861ee2d28fa47], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 184.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.68, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [22ae717f637c6c83], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f61f8ecb9c20e1, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.73, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.05, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [5ac861ee2d28fa47], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 364.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.79, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [5ac861ee2d28fa47], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.27, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [5ac861ee2d28fa47], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 725.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 35.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.25, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 966.63, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d5680f008947f93f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ed66ed62d27570a, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 47.02, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [5ac861ee2d28fa47], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 183.83, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1451.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [106174ede3ffada5], toolchain: 'triton 3.8.0, ptxas 12.9', search: d8bf7b31d58fd94b, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9f7d4d4bab461605], toolchain: 'triton 3.8.0, ptxas 12.9', search: e5f8fc1ef1ea2c6d, checksums: [ae6111f4b3a3a00f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9f7d4d4bab461605], toolchain: 'triton 3.8.0, ptxas 12.9', search: e5f8fc1ef1ea2c6d, checksums: [ae6111f4b3a3a00f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [738a2677f89c5629], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [c6f2893d3bfe738d]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [558a18c6379701ce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [57772c7c061d919d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [558a18c6379701ce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [57772c7c061d919d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [738a2677f89c5629], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [c6f2893d3bfe738d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [738a2677f89c5629], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [c6f2893d3bfe738d]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [738a2677f89c5629], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [c6f2893d3bfe738d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 50.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [90c7a33d3c521750], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [920aafc4d824953d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 364.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [738a2677f89c5629], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48d29e03ea88af30, checksums: [c6f2893d3bfe738d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [61010384690f742c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b13544dd3e643643, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [61010384690f742c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b13544dd3e643643, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [61010384690f742c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b13544dd3e643643, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [61010384690f742c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b13544dd3e643643, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [61010384690f742c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b13544dd3e643643, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e26a65f88bf30823], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85d3c13272201a66, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e26a65f88bf30823], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85d3c13272201a66, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e26a65f88bf30823], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85d3c13272201a66, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e26a65f88bf30823], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85d3c13272201a66, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e26a65f88bf30823], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85d3c13272201a66, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f1fef623e9d9edd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9b298cf61e944ff, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f1fef623e9d9edd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9b298cf61e944ff, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f1fef623e9d9edd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9b298cf61e944ff, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f1fef623e9d9edd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9b298cf61e944ff, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f1fef623e9d9edd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9b298cf61e944ff, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f1fef623e9d9edd2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9b298cf61e944ff, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ccd8716aba27f531], toolchain: 'triton 3.8.0, ptxas 12.9', search: 15c6f75ff56de2d4, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ccd8716aba27f531], toolchain: 'triton 3.8.0, ptxas 12.9', search: 15c6f75ff56de2d4, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ccd8716aba27f531], toolchain: 'triton 3.8.0, ptxas 12.9', search: 15c6f75ff56de2d4, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ccd8716aba27f531], toolchain: 'triton 3.8.0, ptxas 12.9', search: 15c6f75ff56de2d4, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ccd8716aba27f531], toolchain: 'triton 3.8.0, ptxas 12.9', search: 15c6f75ff56de2d4, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [8cd289928d943f52], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [8cd289928d943f52], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [738e7d515845be7d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 185.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [8cd289928d943f52], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 365.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 20.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [8cd289928d943f52], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 72.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 545.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [2de69570fbf8e434], toolchain: 'triton 3.8.0, ptxas 12.9', search: bd57f746711f5aa8, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [e1958efa393aea52], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [3385c78352ed3e11], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [a226fbb440b00796]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [e1958efa393aea52], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [e1958efa393aea52], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [37557888347ba3f8]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [3385c78352ed3e11], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [a226fbb440b00796]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [3385c78352ed3e11], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [a226fbb440b00796]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [df3ef5949aa038cb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.6, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7276592a33ae625c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [0b0b7e901f8ad996]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [e1958efa393aea52], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [3385c78352ed3e11], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [a226fbb440b00796]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7276592a33ae625c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [0b0b7e901f8ad996]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [df3ef5949aa038cb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 185.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fb773b6e046bdb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1102c40639a17196, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fb773b6e046bdb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1102c40639a17196, checksums: [b75fc1a86c74de3d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [1d6e11091cd46204], toolchain: 'triton 3.8.0, ptxas 12.9', search: f24f4be74e7c876f, checksums: [9216cba78eff62e3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.61, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.17, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fb773b6e046bdb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1102c40639a17196, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [1d6e11091cd46204], toolchain: 'triton 3.8.0, ptxas 12.9', search: f24f4be74e7c876f, checksums: [9216cba78eff62e3]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d7139bff1549bcb7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [b0581830a6a9fad4]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.52, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [fb773b6e046bdb3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1102c40639a17196, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.85, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [1d6e11091cd46204], toolchain: 'triton 3.8.0, ptxas 12.9', search: f24f4be74e7c876f, checksums: [9216cba78eff62e3]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 126.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [1d6e11091cd46204], toolchain: 'triton 3.8.0, ptxas 12.9', search: f24f4be74e7c876f, checksums: [9216cba78eff62e3]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d7139bff1549bcb7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [b0581830a6a9fad4]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.88, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [1d6e11091cd46204], toolchain: 'triton 3.8.0, ptxas 12.9', search: f24f4be74e7c876f, checksums: [9216cba78eff62e3]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 488.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [4288aaa100032071], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbebd8c3d69fe44a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d79af22f5f154ca6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d79af22f5f154ca6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [915ac5181ecdb6ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [93ce485a18005879]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d79af22f5f154ca6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d79af22f5f154ca6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [ccc5145713e39cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [8b244e431666e40d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d79af22f5f154ca6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [915ac5181ecdb6ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [93ce485a18005879]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [d79af22f5f154ca6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [ccc5145713e39cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [8b244e431666e40d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [915ac5181ecdb6ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [93ce485a18005879]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [cc7936b6a553703c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 361.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [97dc565431246f40], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7d26349861bc69c7, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [97dc565431246f40], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7d26349861bc69c7, checksums: [c72dca2d925acdab]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [41eea409ceafe7d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30130a58c73adf2a, checksums: [6289f9f1076ecdc1]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.76, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.19, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [97dc565431246f40], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7d26349861bc69c7, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [41eea409ceafe7d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30130a58c73adf2a, checksums: [6289f9f1076ecdc1]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [fd131c181b992178], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [154cb566acb9e64b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.72, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [97dc565431246f40], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7d26349861bc69c7, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [41eea409ceafe7d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30130a58c73adf2a, checksums: [6289f9f1076ecdc1]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [fd131c181b992178], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [154cb566acb9e64b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [41eea409ceafe7d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30130a58c73adf2a, checksums: [6289f9f1076ecdc1]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [fd131c181b992178], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [154cb566acb9e64b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 485.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [41eea409ceafe7d6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30130a58c73adf2a, checksums: [6289f9f1076ecdc1]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [fd131c181b992178], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [154cb566acb9e64b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 967.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [7ec0c42cc4e6ab46], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3eeba67a108ae8ab, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [58a01f80e2c505f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e97d96843688e62, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [58a01f80e2c505f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e97d96843688e62, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [58a01f80e2c505f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e97d96843688e62, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [58a01f80e2c505f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3e97d96843688e62, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [0fce9bbd480e4d88], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [0fce9bbd480e4d88], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 183.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [0fce9bbd480e4d88], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 272.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 362.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [bb70f8d4e83fc92e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c2120d50a07d432, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [05b1ac3db8e7c560], toolchain: 'triton 3.8.0, ptxas 12.9', search: 747225780c2b691a, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [05b1ac3db8e7c560], toolchain: 'triton 3.8.0, ptxas 12.9', search: 747225780c2b691a, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [05b1ac3db8e7c560], toolchain: 'triton 3.8.0, ptxas 12.9', search: 747225780c2b691a, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [05b1ac3db8e7c560], toolchain: 'triton 3.8.0, ptxas 12.9', search: 747225780c2b691a, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [05b1ac3db8e7c560], toolchain: 'triton 3.8.0, ptxas 12.9', search: 747225780c2b691a, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5a3ee3318478e5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c2ada0826214c01, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5a3ee3318478e5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c2ada0826214c01, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5a3ee3318478e5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c2ada0826214c01, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5a3ee3318478e5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c2ada0826214c01, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5a3ee3318478e5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0c2ada0826214c01, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [64e41b7f63ac2f2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 733a1fde85b14232, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [64e41b7f63ac2f2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 733a1fde85b14232, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [64e41b7f63ac2f2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 733a1fde85b14232, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [64e41b7f63ac2f2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 733a1fde85b14232, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [64e41b7f63ac2f2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 733a1fde85b14232, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [688e53e93a75a516], toolchain: 'triton 3.8.0, ptxas 12.9', search: d820abb8e478ef5d, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [688e53e93a75a516], toolchain: 'triton 3.8.0, ptxas 12.9', search: d820abb8e478ef5d, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [688e53e93a75a516], toolchain: 'triton 3.8.0, ptxas 12.9', search: d820abb8e478ef5d, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [688e53e93a75a516], toolchain: 'triton 3.8.0, ptxas 12.9', search: d820abb8e478ef5d, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [688e53e93a75a516], toolchain: 'triton 3.8.0, ptxas 12.9', search: d820abb8e478ef5d, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [52cc68d4cae46886], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [2628e755d491c6c9]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [39059a1106f3f0fc], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [702c466a02ab0a50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [39059a1106f3f0fc], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [39059a1106f3f0fc], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [060ae31a14118f05], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [c1a859e518d338f9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [52cc68d4cae46886], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [2628e755d491c6c9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [39059a1106f3f0fc], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [702c466a02ab0a50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [39059a1106f3f0fc], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [060ae31a14118f05], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [c1a859e518d338f9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [52cc68d4cae46886], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [2628e755d491c6c9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [702c466a02ab0a50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 186.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [060ae31a14118f05], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [c1a859e518d338f9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.49, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b20d2a0ca783e28c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 02adcbabb0fea461, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b20d2a0ca783e28c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 02adcbabb0fea461, checksums: [e5f6dd18b3af26be]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ae23c59955499f8a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 490a785ca755d9b9, checksums: [025f6d346062177e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [4a5735b8b1b5aced], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [c576d61a6b182fd2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.55, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b20d2a0ca783e28c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 02adcbabb0fea461, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [550e47e205a0f772], toolchain: 'triton 3.8.0, ptxas 12.9', search: 490a785ca755d9b9, checksums: [4c12e9354ea34786]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [4a5735b8b1b5aced], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [c576d61a6b182fd2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.95, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.72, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b20d2a0ca783e28c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 02adcbabb0fea461, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 6.69, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ae23c59955499f8a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 490a785ca755d9b9, checksums: [025f6d346062177e]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [550e47e205a0f772], toolchain: 'triton 3.8.0, ptxas 12.9', search: 490a785ca755d9b9, checksums: [4c12e9354ea34786]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [4a5735b8b1b5aced], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [c576d61a6b182fd2]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ae23c59955499f8a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 490a785ca755d9b9, checksums: [025f6d346062177e]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.25, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [caf746582c0b72ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: c4845abe2807f041, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d37bddaca7ecdd7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [4e5598ac49f58f58]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [f1cccf541599e527]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b495849628d036c4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b495849628d036c4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 361.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b8a4fa57f4ea75de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbf21741007b0ce, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b8a4fa57f4ea75de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbf21741007b0ce, checksums: [a76a417524c42dec]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [bff8a3bb044faecc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e1b8bf461abac35, checksums: [4d6bcab8b595b7be]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.95, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b8a4fa57f4ea75de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbf21741007b0ce, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [bff8a3bb044faecc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e1b8bf461abac35, checksums: [4d6bcab8b595b7be]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d4af3a1235a75769], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [8a5b2a4c1fe4be89]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.09, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b8a4fa57f4ea75de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3cbf21741007b0ce, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.59, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [bff8a3bb044faecc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e1b8bf461abac35, checksums: [4d6bcab8b595b7be]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.67, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.83, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [bff8a3bb044faecc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e1b8bf461abac35, checksums: [4d6bcab8b595b7be]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [d4af3a1235a75769], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [8a5b2a4c1fe4be89]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [bff8a3bb044faecc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e1b8bf461abac35, checksums: [4d6bcab8b595b7be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 965.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [71c08d9f2f2051df], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42bfe560287e8030, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d55b0455496608ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c43d5d56df3c19f, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b1e318068f49c692], toolchain: 'triton 3.8.0, ptxas 12.9', search: 52d875390f704efc, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [30ba22ec487541fd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 99754d6354e1f423, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [57ef2b159fc40403], toolchain: 'triton 3.8.0, ptxas 12.9', search: 031a8350772dc154, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 7.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [9166d63a293f9141]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [9166d63a293f9141]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [9166d63a293f9141]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 72.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9fcc6c7113253954], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 139.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 4.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 17.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [7f213d0e6e96a0e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [bf1c935622561dd3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.0, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [166abc04deba3591], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 34.57, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [166abc04deba3591], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.02, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4771419ab8084e34], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [7f213d0e6e96a0e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 95.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [166abc04deba3591], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.27, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [166abc04deba3591], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.8, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 17.84, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.75, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [166abc04deba3591], toolchain: 'triton 3.8.0, ptxas 12.9', search: ad062bcab7d1ea45, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 26.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 186.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.4, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.19, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [7f213d0e6e96a0e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [bf1c935622561dd3]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 367.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [60c1b1d362d474da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6455980d70265d64, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.67, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 488.08, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [464a09aa17438369], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8e9f48a0c203d6cb, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 36.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [82942a5a2759690c]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 137.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 181.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 36.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 270.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 359.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 34.88, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [942e4b83663e0512], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [942e4b83663e0512], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25d4ab6122827a8b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.07, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25d4ab6122827a8b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25d4ab6122827a8b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [f9234d510d942ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 183.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [942e4b83663e0512], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [942e4b83663e0512], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.97, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 243.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [942e4b83663e0512], toolchain: 'triton 3.8.0, ptxas 12.9', search: e8534b2f75b8335a, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 11.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 47.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 362.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25d4ab6122827a8b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25d4ab6122827a8b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 481.92, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.81, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 720.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a1b3ff792b69ca48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 36ef2dba073628b7, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 122.73, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 958.89, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [67ef13f16840f5f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 198647abeb863379, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [a83ed414626dbf15], toolchain: 'triton 3.8.0, ptxas 12.9', search: d9b00dc68423282e, checksums: [35d451ed0866a6b6]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [c824c05eb2ace546], toolchain: 'triton 3.8.0, ptxas 12.9', search: db9dfed9722c79e7, checksums: [a284f2b156f3422e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [4472a0e3c0d83ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: db9dfed9722c79e7, checksums: [b6832a0b2132f255]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [4472a0e3c0d83ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: db9dfed9722c79e7, checksums: [b6832a0b2132f255]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 207.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [4472a0e3c0d83ea4], toolchain: 'triton 3.8.0, ptxas 12.9', search: db9dfed9722c79e7, checksums: [b6832a0b2132f255]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [eca56235b7dc09f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaf01917b38340c, checksums: [ce79e5514d9a0738]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [eca56235b7dc09f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaf01917b38340c, checksums: [ce79e5514d9a0738]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [a477dbcb16bc7690], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5f7ee539fb74b65b, checksums: [1eabf03a3073a19f]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [a477dbcb16bc7690], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5f7ee539fb74b65b, checksums: [1eabf03a3073a19f]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2131e80e6af7db7c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e6823aa521a633, checksums: [01c70c522a2c2bdd]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2131e80e6af7db7c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e6823aa521a633, checksums: [01c70c522a2c2bdd]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [66f4b94b894c29e9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1ce1d6fefcb7664e, checksums: [71a15bfff1528ec9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [66f4b94b894c29e9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1ce1d6fefcb7664e, checksums: [71a15bfff1528ec9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [badc567c3716bbb9]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [7c5e44364c88baae], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [f625904123934b4a]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [56ffa8232680b4bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [c40f37c2f4035cd2]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [4c0ba23970124da9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [8dca805cede53dad]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [badc567c3716bbb9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 115.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [badc567c3716bbb9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [90367058051f893d], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [0d3c31244f3f682e]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [cd6cbc641bf75a9a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [a6b4ba8c984509c8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 25.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ca6d14d349c59f3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [6676c480ae338c1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 180.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [887437fc5e823abf], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [fb4708c08db1587c]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [90367058051f893d], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [0d3c31244f3f682e]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [cd6cbc641bf75a9a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [a6b4ba8c984509c8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [887437fc5e823abf], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [fb4708c08db1587c]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 352.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7d3f52103a731fdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [c7502809fec0c894]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [dcd356858282bab6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [f1cbcf619d4a929b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [dcd356858282bab6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [f1cbcf619d4a929b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [dcd356858282bab6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [f1cbcf619d4a929b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1}}, sources: [41b2350d705a5c1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [11360a4b31f1ecad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 192.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [810e027efca39dfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [aabf2bcd167ccb4a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [fabcbcd4bc94c3b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 37.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 266.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [a5a4117b4425245e]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [810e027efca39dfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [aabf2bcd167ccb4a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 21.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [fabcbcd4bc94c3b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 72.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 526.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [a5a4117b4425245e]}
