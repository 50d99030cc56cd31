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
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 2.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [6379ec21c4b0b10c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 38.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [1892e228dcb9cd3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [4bc5ec9500d7b4c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ef29d98140cce96f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [8d83dc019c94d27c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [d261854370ebb3a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa1e6f1d955e3ec8, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5cf9ce11d8e9e0ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: dbee03118d77a23e, checksums: [bb03214c85c658fa]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 26.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 6.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.39, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.96, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 168}}, sources: [c0517265f9e9c3e9], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [fb0754ba50a240af]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 95.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [744b9f201cec3f57], toolchain: 'triton 3.8.0, ptxas 12.9', search: a69aefa3698bf4f0, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.96, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.4, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 185.55, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.59, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 168}}, sources: [c0517265f9e9c3e9], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [fb0754ba50a240af]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 50.07, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 365.18, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 19.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.14, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 486.0, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [64d867983d9bbbbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 551ed2b05cb681b7, checksums: [999b264e4cb9e1fc]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.44, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 95.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 727.46, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [e3590f4e35b1fa0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b814597b8f39e57d, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [0172a86a4a620abe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 138.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [3f3113978ef31832], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7dae847c7c01093b, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [f220d60e6ebb551a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 285ab0d4e0526f94, checksums: [049d1818b4eaef31]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ea935bc832a204c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [8d4a18a753c16264]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 47.73, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 8.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.67, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.46, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.57, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 94.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [604d84196e0d0e4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [7699a387d6f312a8]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.63, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 184.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.71, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4151d3be3408e21b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 42203b1a1c16f328, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 366.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.83, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [604d84196e0d0e4d], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [7699a387d6f312a8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.0, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 486.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 94.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 728.08, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 35.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 970.46, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.69, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ff3d83c67660235d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0ef651441f71bc7, checksums: [0b3a223fc8411350]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 47.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 184.51, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1456.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [4c585f8bae269b70], toolchain: 'triton 3.8.0, ptxas 12.9', search: fd438ce7561e274e, checksums: [3629c5e8a09875d6]}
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
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [843b42e5bbeca44e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [3d5694d76d73f7cc]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [843b42e5bbeca44e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [3d5694d76d73f7cc]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [843b42e5bbeca44e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [3d5694d76d73f7cc]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [3385c78352ed3e11], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [a226fbb440b00796]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [843b42e5bbeca44e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [3d5694d76d73f7cc]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [5d05f7147d735b21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [df3ef5949aa038cb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.6, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7276592a33ae625c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23b87ad3c29fbc5c, checksums: [0b0b7e901f8ad996]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f27facd44a8f53a2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58057fb79abb48b5, checksums: [31b2876bfef3ee02]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [91331c0175f6f612], toolchain: 'triton 3.8.0, ptxas 12.9', search: c5a5e3bc0e449e79, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [91331c0175f6f612], toolchain: 'triton 3.8.0, ptxas 12.9', search: c5a5e3bc0e449e79, checksums: [b75fc1a86c74de3d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0e28defd586b393e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 021d2982d0d3e344, checksums: [d80b7446203ba991]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.81, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.18, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [91331c0175f6f612], toolchain: 'triton 3.8.0, ptxas 12.9', search: c5a5e3bc0e449e79, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0e28defd586b393e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 021d2982d0d3e344, checksums: [d80b7446203ba991]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 168}}, sources: [bfe1cc4c865f88fb], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [301d2ebd2c253868]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.52, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [91331c0175f6f612], toolchain: 'triton 3.8.0, ptxas 12.9', search: c5a5e3bc0e449e79, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 6.0, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0e28defd586b393e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 021d2982d0d3e344, checksums: [d80b7446203ba991]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.95, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 126.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0e28defd586b393e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 021d2982d0d3e344, checksums: [d80b7446203ba991]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.2, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 168}}, sources: [bfe1cc4c865f88fb], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [301d2ebd2c253868]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0e28defd586b393e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 021d2982d0d3e344, checksums: [d80b7446203ba991]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 489.55, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [4be19d8639d70e36], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9e54293ff3d378a, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [62a01ba091e00cae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [42a304a5f19b50db]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [62a01ba091e00cae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [42a304a5f19b50db]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [915ac5181ecdb6ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [93ce485a18005879]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [62a01ba091e00cae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [42a304a5f19b50db]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [62a01ba091e00cae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [42a304a5f19b50db]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [ccc5145713e39cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [8b244e431666e40d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [62a01ba091e00cae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [42a304a5f19b50db]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [915ac5181ecdb6ab], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [93ce485a18005879]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [8f9bcdac66f1f595], toolchain: 'triton 3.8.0, ptxas 12.9', search: 58097b3b983d8204, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [62a01ba091e00cae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2814a998f18d6a42, checksums: [42a304a5f19b50db]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.27, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [88f3021319724d45], toolchain: 'triton 3.8.0, ptxas 12.9', search: 11dfc7f90d2207f4, checksums: [11390f582be27b1a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [88f3021319724d45], toolchain: 'triton 3.8.0, ptxas 12.9', search: 11dfc7f90d2207f4, checksums: [11390f582be27b1a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0830ba0a0692a752], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54bc3b3364e3ae18, checksums: [13eee871dc9aa870]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [88f3021319724d45], toolchain: 'triton 3.8.0, ptxas 12.9', search: 11dfc7f90d2207f4, checksums: [11390f582be27b1a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [94cee73b138a5357], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54bc3b3364e3ae18, checksums: [cf2379322597fb3c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [91def3c463de96a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [9653a17f82636ae8]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.51, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.64, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [88f3021319724d45], toolchain: 'triton 3.8.0, ptxas 12.9', search: 11dfc7f90d2207f4, checksums: [11390f582be27b1a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0830ba0a0692a752], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54bc3b3364e3ae18, checksums: [13eee871dc9aa870]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.46, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [91def3c463de96a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [9653a17f82636ae8]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.6, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [94cee73b138a5357], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54bc3b3364e3ae18, checksums: [cf2379322597fb3c]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [91def3c463de96a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [9653a17f82636ae8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.63, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 487.52, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [0830ba0a0692a752], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54bc3b3364e3ae18, checksums: [13eee871dc9aa870]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [91def3c463de96a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [9653a17f82636ae8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 124.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 971.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [9d843401595f7243], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6188e8797092ba4, checksums: [a8208b71d0733d45]}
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
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [6009e807059acd9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [a550b8e15e240f63]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [6009e807059acd9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [a550b8e15e240f63]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [702c466a02ab0a50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [6009e807059acd9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [a550b8e15e240f63]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [6009e807059acd9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [a550b8e15e240f63]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [060ae31a14118f05], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [c1a859e518d338f9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [52cc68d4cae46886], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [2628e755d491c6c9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [6009e807059acd9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [a550b8e15e240f63]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [702c466a02ab0a50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [602285498270ff8e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b2dda81d12413b6b, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [6009e807059acd9b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 763d20379cca9938, checksums: [a550b8e15e240f63]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.25, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [f1d4a4d639f3034a], toolchain: 'triton 3.8.0, ptxas 12.9', search: e11b193d1da94933, checksums: [e4e29ff772ecd12a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [f1d4a4d639f3034a], toolchain: 'triton 3.8.0, ptxas 12.9', search: e11b193d1da94933, checksums: [e4e29ff772ecd12a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [9932c3cdfedf052b], toolchain: 'triton 3.8.0, ptxas 12.9', search: d22e2cb057517bfe, checksums: [689718fa0513f80e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.69, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [f1d4a4d639f3034a], toolchain: 'triton 3.8.0, ptxas 12.9', search: e11b193d1da94933, checksums: [e4e29ff772ecd12a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ed020a3a0ee30283], toolchain: 'triton 3.8.0, ptxas 12.9', search: d22e2cb057517bfe, checksums: [9a90145ec688ad76]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 168}}, sources: [3181492de331d143], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [536a05c4da66a9ee]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [f1d4a4d639f3034a], toolchain: 'triton 3.8.0, ptxas 12.9', search: e11b193d1da94933, checksums: [e4e29ff772ecd12a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 6.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [9932c3cdfedf052b], toolchain: 'triton 3.8.0, ptxas 12.9', search: d22e2cb057517bfe, checksums: [689718fa0513f80e]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.68, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [ed020a3a0ee30283], toolchain: 'triton 3.8.0, ptxas 12.9', search: d22e2cb057517bfe, checksums: [9a90145ec688ad76]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.4, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 168}}, sources: [3181492de331d143], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [536a05c4da66a9ee]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [9932c3cdfedf052b], toolchain: 'triton 3.8.0, ptxas 12.9', search: d22e2cb057517bfe, checksums: [689718fa0513f80e]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.18, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 486.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 168}}, sources: [50af8bd1b60d479c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 708b40e834b22d47, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [42120753d83164e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b3861e0704fce7f0]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [42120753d83164e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b3861e0704fce7f0]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [f1cccf541599e527]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [42120753d83164e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b3861e0704fce7f0]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3ecdba40db68192c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [fc6d479a21cd29eb]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [42120753d83164e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b3861e0704fce7f0]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [79b87dd8d52dc83c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [855fd93e2ae55681], toolchain: 'triton 3.8.0, ptxas 12.9', search: 898ae7553568be2f, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3ecdba40db68192c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0e3291c5b1cbefe, checksums: [fc6d479a21cd29eb]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.63, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [ddde5512627278f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e161a3af6aceed7, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [ddde5512627278f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e161a3af6aceed7, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [bbd4fc49d5e6b0a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 427e43d8602ff46f, checksums: [3059278a1151891f]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.69, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [ddde5512627278f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e161a3af6aceed7, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [bbd4fc49d5e6b0a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 427e43d8602ff46f, checksums: [3059278a1151891f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [53c18dd98a8a8d61], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [693b48d7be19b280]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.51, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [ddde5512627278f6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e161a3af6aceed7, checksums: [0c8aebb1c9ae6e07]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.87, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [bbd4fc49d5e6b0a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 427e43d8602ff46f, checksums: [3059278a1151891f]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.51, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.0, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [bbd4fc49d5e6b0a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 427e43d8602ff46f, checksums: [3059278a1151891f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [53c18dd98a8a8d61], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [693b48d7be19b280]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.19, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 486.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [bbd4fc49d5e6b0a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 427e43d8602ff46f, checksums: [3059278a1151891f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 124.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 970.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [e209ace810f6efd0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9a3aa96a3a3b5da0, checksums: [55c8168c7b3c7bf2]}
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
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 7.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [25ca02e621f429ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [cde4389fdd2fd4e4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [23202ad9bb06c854]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 72.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [4d30af7cad5023b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [84b4493eaba92d69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f3ac521c54190a9, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [da73eda2bb55218e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4f47b638aa15dab, checksums: [3d59f7e3a2f6df8e]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 18.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.05, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.19, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 4.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 128}}, sources: [c510d48f54cf0e9d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [cd7f62d2c5981529]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 95.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.29, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [c230f2b332ad075d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 412493a2aa70ba86, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.96, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 18.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 126.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 27.08, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 186.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.53, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 248.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4, maxnreg: 128}}, sources: [c510d48f54cf0e9d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [cd7f62d2c5981529]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.75, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 368.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [2d40898abc7bea47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 19ff0dab542d6f95, checksums: [2739dd6dec8adadd]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.84, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 490.21, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4, maxnreg: 128}}, sources: [e0f6c4c47d219b06], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46647baa281cefe2, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 36.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [4bc8f2145b4db438], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [f03f6d17fbea5f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 137.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [4fb43944c0b97594], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [82942a5a2759690c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [a6d7e479f78aa57d], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7cddb85e5d3ab91, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9a096ac33eacb38c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f16cedd9d9afd6ef, checksums: [c9da215fb385c312]}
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
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.14, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.17, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.8, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.67, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [728d512a110e3451], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [191ae435d1b7c59d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [728d512a110e3451], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [191ae435d1b7c59d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.8, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 17.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [728d512a110e3451], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [191ae435d1b7c59d]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.29, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.4, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [9488579e5cc81a1f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [e65f3dd6e7f98c87]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 183.9, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [47ae7533b6beed7f], toolchain: 'triton 3.8.0, ptxas 12.9', search: f0a61395bcc00ffa, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 11.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 47.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 363.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [728d512a110e3451], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [191ae435d1b7c59d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [728d512a110e3451], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [191ae435d1b7c59d]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.59, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 483.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.39, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [9488579e5cc81a1f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [e65f3dd6e7f98c87]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 25.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 723.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 3, num_warps: 4}}, sources: [aa9455a651fce46a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ac610fedb170b25, checksums: [302414e7abd58f9b]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 963.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, DEPENDENT_LAUNCH: 2, num_warps: 4}}, sources: [348852ec7dbc3c6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: ecdca988cd22cf78, checksums: [6167900bd77bbd1a]}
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
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [912ea5a0b8ed4657], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [c3ba01528bc5a34e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [7c5e44364c88baae], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [f625904123934b4a]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [56ffa8232680b4bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [c40f37c2f4035cd2]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [912ea5a0b8ed4657], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [c3ba01528bc5a34e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: e957630dfd989d3e, checksums: [badc567c3716bbb9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 115.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [327f989e25a02f67], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0cef3b9280d5ae9b, checksums: [badc567c3716bbb9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [dd4a3d907ec2ee6d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [a65348d739b84108]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [cd6cbc641bf75a9a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [a6b4ba8c984509c8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 25.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [ca6d14d349c59f3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [6676c480ae338c1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 180.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [887437fc5e823abf], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [fb4708c08db1587c]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [dd4a3d907ec2ee6d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [a65348d739b84108]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [cd6cbc641bf75a9a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18e0cd23e3bbbc79, checksums: [a6b4ba8c984509c8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [887437fc5e823abf], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [fb4708c08db1587c]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 352.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7d3f52103a731fdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe24462bcd3261aa, checksums: [c7502809fec0c894]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9755347530d2fd62], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [f6265580fc075c62]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [dcd356858282bab6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [f1cbcf619d4a929b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [9755347530d2fd62], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [f6265580fc075c62]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1}}, sources: [41b2350d705a5c1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ce3217f63593c4e, checksums: [11360a4b31f1ecad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 192.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0bddf306a5163d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06e5b2c72078dc8a, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [e9ab635d86d4a721], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [e4549b7a36302b55]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [fabcbcd4bc94c3b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 37.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 266.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [a5a4117b4425245e]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [77bcc964194b15c8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [ac81928342f5e925]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 21.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [fabcbcd4bc94c3b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a681c88f9d38bab, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 72.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 526.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [197660142ec30275], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7c7a2105c57b5d9, checksums: [a5a4117b4425245e]}
