# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [89b9f777d7c0af22], toolchain: 'triton 3.8.0, ptxas 12.9', search: d00863eada75ca21, checksums: [1f5b4f1a5e703dac]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [91c1e6839159ac38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 73744f2bbc88b068, checksums: [a6ceb6adcd23cb37]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [223699781f4347e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 871a1e4d0fc5912e, checksums: [285e870d7105822e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5fe2f81dc1290cf7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 228ca55d07ecc2b4, checksums: [6a92b27121c6ee12]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 2.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [413ed5122f3d87b6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [bb03214c85c658fa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e6067e413b434205], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [8200f424aefad8e0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [8200f424aefad8e0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [8d83dc019c94d27c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [b9fbc3c953e710ae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 38.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [09c5c51cef5a2465]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [b9fbc3c953e710ae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [b9fbc3c953e710ae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [7977d70376ae9e42]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [8200f424aefad8e0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [8d83dc019c94d27c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [09c5c51cef5a2465]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [78d3e2c5d2dd7d6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [f6fdc4d2e6b146b2]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [8200f424aefad8e0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [8d83dc019c94d27c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e6067e413b434205], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [09c5c51cef5a2465]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [b9fbc3c953e710ae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [7977d70376ae9e42]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 141.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e6067e413b434205], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [b9fbc3c953e710ae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [7977d70376ae9e42]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 186.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e6067e413b434205], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [769696658a5c05ec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [63178bb81c39dcb6]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [8200f424aefad8e0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 92944bb0dd21efa0, checksums: [8d83dc019c94d27c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c26b24b56562000b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [09c5c51cef5a2465]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 277.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [e6067e413b434205], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1c085d2aee8c9f95, checksums: [609fabf76742367b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 26.57, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d6d839c76d155185], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [e5cab421e2535578]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.6, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.55, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d6d839c76d155185], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [e5cab421e2535578]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d6d839c76d155185], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [e5cab421e2535578]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 94.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [4bf2f514572e8e6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: dc7ead97f836d415, checksums: [edb04abb88db9094]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 185.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.5, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.02, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d6d839c76d155185], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [e5cab421e2535578]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.07, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.08, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [d6d839c76d155185], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [e5cab421e2535578]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 364.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 19.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.6, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [367c02376e900821], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0e402e53c2b61f04, checksums: [981e5d6563f1ad04]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 95.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 726.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [61a42fb70fa0b868], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2d5fc953f540202, checksums: [cd274c8c7fb10c91]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9238158753f6e972], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5f0485dbafec34bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [049d1818b4eaef31]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9238158753f6e972], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5f0485dbafec34bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [049d1818b4eaef31]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9238158753f6e972], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d75397e2cd0e46c2]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5f0485dbafec34bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [ccb923616e9c20b5]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5f0485dbafec34bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [049d1818b4eaef31]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 138.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5f0485dbafec34bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [ccb923616e9c20b5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 271.88, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9f88444a1d74581d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [ccb923616e9c20b5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 360.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [5f0485dbafec34bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [049d1818b4eaef31]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 20.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 729b6398c19e4d14, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 70.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 539.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [efe1bcd9f23e590a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 787e9670e5c4b5c5, checksums: [d8b73fbcba3b13e6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [88f4ef6a8d09a51a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [88f4ef6a8d09a51a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [5772f9b27f6fb483]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.28, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 47.76, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [88f4ef6a8d09a51a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [bc10313064f8093c], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [a51cf4e350a0a644]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 8.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.85, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.29, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [88f4ef6a8d09a51a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [88f4ef6a8d09a51a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [7422316369f348dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [88f4ef6a8d09a51a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [5772f9b27f6fb483]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [7422316369f348dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 184.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.68, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [bc10313064f8093c], toolchain: 'triton 3.8.0, ptxas 12.9', search: c49de4fb3f22959f, checksums: [a51cf4e350a0a644]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.73, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.05, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [7422316369f348dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [27225c8fc39a3d38]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 364.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.79, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [7422316369f348dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.45, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.27, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.65, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [7422316369f348dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 725.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.41, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 35.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.25, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 966.63, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [840816729b9cb551], toolchain: 'triton 3.8.0, ptxas 12.9', search: a04a8a3548c18100, checksums: [93c8673307c5c927]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 47.02, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [7422316369f348dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [27225c8fc39a3d38]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 183.83, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1451.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [48a3135874e5f5d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: d2b142ee71d2fc15, checksums: [3629c5e8a09875d6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9d87e2c4092292d8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23be214d3e43c29d, checksums: [ae6111f4b3a3a00f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9d87e2c4092292d8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 23be214d3e43c29d, checksums: [ae6111f4b3a3a00f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9ed018d9e5062e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [c6f2893d3bfe738d]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [5930ea7537e6b806], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [57772c7c061d919d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [5930ea7537e6b806], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [57772c7c061d919d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9ed018d9e5062e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [c6f2893d3bfe738d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9ed018d9e5062e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [c6f2893d3bfe738d]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9ed018d9e5062e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [c6f2893d3bfe738d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 50.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [396de36574f5ea23], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [920aafc4d824953d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 364.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9ed018d9e5062e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 975c51fb5fb3a011, checksums: [c6f2893d3bfe738d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7f19b0b1bb8caf90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85f5774266fd762c, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7f19b0b1bb8caf90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85f5774266fd762c, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7f19b0b1bb8caf90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85f5774266fd762c, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7f19b0b1bb8caf90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85f5774266fd762c, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7f19b0b1bb8caf90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85f5774266fd762c, checksums: [0459d60313b4d709]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [08ced59ced226eae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ca154dff5cd9521, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [08ced59ced226eae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ca154dff5cd9521, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [08ced59ced226eae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ca154dff5cd9521, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [08ced59ced226eae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ca154dff5cd9521, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [08ced59ced226eae], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2ca154dff5cd9521, checksums: [25d7a0d1d6e66965]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9842f255ac849f21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d03cf54e68b3601, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9842f255ac849f21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d03cf54e68b3601, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9842f255ac849f21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d03cf54e68b3601, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9842f255ac849f21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d03cf54e68b3601, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9842f255ac849f21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d03cf54e68b3601, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9842f255ac849f21], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d03cf54e68b3601, checksums: [d5b731c48a8841c0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [684ff964dbd3492a], toolchain: 'triton 3.8.0, ptxas 12.9', search: d25dda701fee1e1b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [684ff964dbd3492a], toolchain: 'triton 3.8.0, ptxas 12.9', search: d25dda701fee1e1b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [684ff964dbd3492a], toolchain: 'triton 3.8.0, ptxas 12.9', search: d25dda701fee1e1b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [684ff964dbd3492a], toolchain: 'triton 3.8.0, ptxas 12.9', search: d25dda701fee1e1b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [684ff964dbd3492a], toolchain: 'triton 3.8.0, ptxas 12.9', search: d25dda701fee1e1b, checksums: [b1e69c10ee897581]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [78836d0dc2d3facd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [78836d0dc2d3facd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [738e7d515845be7d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 185.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [78836d0dc2d3facd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 365.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 20.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [78836d0dc2d3facd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [738e7d515845be7d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 72.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 545.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5c4b4ae71bb2efb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f0256c831b6da42, checksums: [0241775e7fa280c8]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9c8bbaae3ab373da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [be843cf69c8d98c9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [a226fbb440b00796]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [514a8c7eee9eee66], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [31b2876bfef3ee02]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9c8bbaae3ab373da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9c8bbaae3ab373da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [37557888347ba3f8]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [be843cf69c8d98c9], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [a226fbb440b00796]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [be843cf69c8d98c9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [a226fbb440b00796]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [514a8c7eee9eee66], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [31b2876bfef3ee02]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [df3ef5949aa038cb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.6, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7ab0e44884da8bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [0b0b7e901f8ad996]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9c8bbaae3ab373da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [37557888347ba3f8]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [be843cf69c8d98c9], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [a226fbb440b00796]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7ab0e44884da8bed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [0b0b7e901f8ad996]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [514a8c7eee9eee66], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [31b2876bfef3ee02]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: f95aa2beeab28ed6, checksums: [df3ef5949aa038cb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [df3ef5949aa038cb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 185.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [68916a5f178218a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e704f0244b77559, checksums: [df3ef5949aa038cb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [aaa9e184b5c3016d], toolchain: 'triton 3.8.0, ptxas 12.9', search: e644466a9ab31829, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [aaa9e184b5c3016d], toolchain: 'triton 3.8.0, ptxas 12.9', search: e644466a9ab31829, checksums: [b75fc1a86c74de3d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ee73b4950cd9d435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0fe055702595760f, checksums: [9216cba78eff62e3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.61, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.17, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [aaa9e184b5c3016d], toolchain: 'triton 3.8.0, ptxas 12.9', search: e644466a9ab31829, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ee73b4950cd9d435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0fe055702595760f, checksums: [9216cba78eff62e3]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [0f723363c64d2346], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [b0581830a6a9fad4]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.52, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [aaa9e184b5c3016d], toolchain: 'triton 3.8.0, ptxas 12.9', search: e644466a9ab31829, checksums: [b75fc1a86c74de3d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.85, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ee73b4950cd9d435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0fe055702595760f, checksums: [9216cba78eff62e3]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 126.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ee73b4950cd9d435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0fe055702595760f, checksums: [9216cba78eff62e3]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [0f723363c64d2346], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [b0581830a6a9fad4]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.88, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ee73b4950cd9d435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0fe055702595760f, checksums: [9216cba78eff62e3]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.26, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 488.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [fc6e110ebe07abb5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37224869e5e76564, checksums: [a0075f947e692e9b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8aebe44423730fff], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8aebe44423730fff], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [ae23bafe0f05bb15], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [93ce485a18005879]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8aebe44423730fff], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8aebe44423730fff], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [30315978785e60c5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [8c3958d48f8dd616], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [8b244e431666e40d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8aebe44423730fff], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [ae23bafe0f05bb15], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [93ce485a18005879]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [8aebe44423730fff], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [30315978785e60c5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [8c3958d48f8dd616], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [8b244e431666e40d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [ae23bafe0f05bb15], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [93ce485a18005879]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3118b70e6324b5de, checksums: [cc7936b6a553703c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 361.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d5ae4362814e169b], toolchain: 'triton 3.8.0, ptxas 12.9', search: eba052d66f171560, checksums: [cc7936b6a553703c]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [34f6b3caab0694aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6809771bb5d7dbd1, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [34f6b3caab0694aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6809771bb5d7dbd1, checksums: [c72dca2d925acdab]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c9cf2dddda6edb40], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4657065b200ab66, checksums: [6289f9f1076ecdc1]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.76, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.19, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [34f6b3caab0694aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6809771bb5d7dbd1, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c9cf2dddda6edb40], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4657065b200ab66, checksums: [6289f9f1076ecdc1]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [9b3c3829cb271987], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [154cb566acb9e64b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.72, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [34f6b3caab0694aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6809771bb5d7dbd1, checksums: [c72dca2d925acdab]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c9cf2dddda6edb40], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4657065b200ab66, checksums: [6289f9f1076ecdc1]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [9b3c3829cb271987], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [154cb566acb9e64b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.78, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c9cf2dddda6edb40], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4657065b200ab66, checksums: [6289f9f1076ecdc1]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [9b3c3829cb271987], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [154cb566acb9e64b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 485.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [c9cf2dddda6edb40], toolchain: 'triton 3.8.0, ptxas 12.9', search: e4657065b200ab66, checksums: [6289f9f1076ecdc1]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [9b3c3829cb271987], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [154cb566acb9e64b]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 967.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a0f2ecd096c6252c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 990e29f99eb9c095, checksums: [a8208b71d0733d45]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c5c422600407b391], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d6e8d49518d708e, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c5c422600407b391], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d6e8d49518d708e, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c5c422600407b391], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d6e8d49518d708e, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c5c422600407b391], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5d6e8d49518d708e, checksums: [0251a6549aa313bf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [274aa3dcc0a35503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [274aa3dcc0a35503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 183.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [274aa3dcc0a35503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [f2d82c2f54d2d7ac]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 272.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 49.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 362.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [9a99b63fbcd3dd45], toolchain: 'triton 3.8.0, ptxas 12.9', search: c80acbb88eb4ae69, checksums: [6558c911e850821e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f3d552e591d465bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4f96dd19eed25a4, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f3d552e591d465bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4f96dd19eed25a4, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f3d552e591d465bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4f96dd19eed25a4, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f3d552e591d465bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4f96dd19eed25a4, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f3d552e591d465bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4f96dd19eed25a4, checksums: [80ea4c38645ce758]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ff89959832784dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 16e5e8e3d068eff9, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ff89959832784dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 16e5e8e3d068eff9, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ff89959832784dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 16e5e8e3d068eff9, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ff89959832784dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 16e5e8e3d068eff9, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3ff89959832784dc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 16e5e8e3d068eff9, checksums: [e6d8f018272fee28]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f302c0e4644b8bdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5109d4107890af5b, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f302c0e4644b8bdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5109d4107890af5b, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f302c0e4644b8bdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5109d4107890af5b, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f302c0e4644b8bdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5109d4107890af5b, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f302c0e4644b8bdc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5109d4107890af5b, checksums: [2100c062c1e6089f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b6801bfd8a96685e], toolchain: 'triton 3.8.0, ptxas 12.9', search: cffe5a78ef295e42, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b6801bfd8a96685e], toolchain: 'triton 3.8.0, ptxas 12.9', search: cffe5a78ef295e42, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b6801bfd8a96685e], toolchain: 'triton 3.8.0, ptxas 12.9', search: cffe5a78ef295e42, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b6801bfd8a96685e], toolchain: 'triton 3.8.0, ptxas 12.9', search: cffe5a78ef295e42, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b6801bfd8a96685e], toolchain: 'triton 3.8.0, ptxas 12.9', search: cffe5a78ef295e42, checksums: [252945e23fcaee3b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7efa0715f5a668a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [2628e755d491c6c9]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [40947285ded3c8b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [d635bea683cf4f4f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [14eb540ae6c2b20e], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [40947285ded3c8b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [40947285ded3c8b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [7ae34a6d87810544]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c2532c431eab7ffa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [c1a859e518d338f9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7efa0715f5a668a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [2628e755d491c6c9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [40947285ded3c8b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [d635bea683cf4f4f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [14eb540ae6c2b20e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [14eb540ae6c2b20e], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [9b2a4e4bd1f686f4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [40947285ded3c8b2], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [7ae34a6d87810544]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c2532c431eab7ffa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [c1a859e518d338f9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [14eb540ae6c2b20e], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [7efa0715f5a668a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [2628e755d491c6c9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [d635bea683cf4f4f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [b6fe84120bd7c0ab]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [14eb540ae6c2b20e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 827e3a5fb2351252, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [14eb540ae6c2b20e], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [9b2a4e4bd1f686f4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 186.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c2532c431eab7ffa], toolchain: 'triton 3.8.0, ptxas 12.9', search: af6ddcca76c0216d, checksums: [c1a859e518d338f9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.49, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b91f61baf24730f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717e1bfe8550a7d6, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b91f61baf24730f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717e1bfe8550a7d6, checksums: [e5f6dd18b3af26be]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ac6e4d161a4f23c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d60f23ddc6def9d, checksums: [025f6d346062177e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [516e554792fc0cf5], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [c576d61a6b182fd2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.55, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b91f61baf24730f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717e1bfe8550a7d6, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [29a2eba6fa44f575], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d60f23ddc6def9d, checksums: [4c12e9354ea34786]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [516e554792fc0cf5], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [c576d61a6b182fd2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.95, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.72, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b91f61baf24730f0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717e1bfe8550a7d6, checksums: [e5f6dd18b3af26be]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 6.69, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ac6e4d161a4f23c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d60f23ddc6def9d, checksums: [025f6d346062177e]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.86, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [29a2eba6fa44f575], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d60f23ddc6def9d, checksums: [4c12e9354ea34786]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.16, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 168}}, sources: [516e554792fc0cf5], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [c576d61a6b182fd2]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [ac6e4d161a4f23c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d60f23ddc6def9d, checksums: [025f6d346062177e]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.25, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 168}}, sources: [dafc2762c4e62d16], toolchain: 'triton 3.8.0, ptxas 12.9', search: a419d7ffc8cd5cf1, checksums: [89f1d107df873a73]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [328a354f1d1f3a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [4e5598ac49f58f58]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [f1cccf541599e527]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [f1cccf541599e527]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 93.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [b495849628d036c4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 182.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [74263479821ebc5a], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [f1cccf541599e527]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: b046fa9d0f61a73f, checksums: [b495849628d036c4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 361.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ee4fe2909930b371], toolchain: 'triton 3.8.0, ptxas 12.9', search: c78113a196cfad1e, checksums: [b495849628d036c4]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b89e6f14e062defe], toolchain: 'triton 3.8.0, ptxas 12.9', search: d288f01fa574fcbe, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b89e6f14e062defe], toolchain: 'triton 3.8.0, ptxas 12.9', search: d288f01fa574fcbe, checksums: [a76a417524c42dec]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [8c2e166c600f123c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f233aee327a870ad, checksums: [4d6bcab8b595b7be]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.95, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b89e6f14e062defe], toolchain: 'triton 3.8.0, ptxas 12.9', search: d288f01fa574fcbe, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [8c2e166c600f123c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f233aee327a870ad, checksums: [4d6bcab8b595b7be]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a28b8902cb1cd554], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [8a5b2a4c1fe4be89]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.09, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.74, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [b89e6f14e062defe], toolchain: 'triton 3.8.0, ptxas 12.9', search: d288f01fa574fcbe, checksums: [a76a417524c42dec]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.59, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [8c2e166c600f123c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f233aee327a870ad, checksums: [4d6bcab8b595b7be]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 35.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.67, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.83, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [8c2e166c600f123c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f233aee327a870ad, checksums: [4d6bcab8b595b7be]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [a28b8902cb1cd554], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [8a5b2a4c1fe4be89]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 484.38, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [8c2e166c600f123c], toolchain: 'triton 3.8.0, ptxas 12.9', search: f233aee327a870ad, checksums: [4d6bcab8b595b7be]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 123.42, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 965.7, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [5cf4cec61e05aac9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7dff671e3477232, checksums: [55c8168c7b3c7bf2]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d5b9ed925f37d8e2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3d6ad142e30e9bc2, checksums: [aa7824d15381156a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [02780e9273424a53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 85e2e84f060c7f21, checksums: [7a6ac4669229dda0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4f181a0520f95977], toolchain: 'triton 3.8.0, ptxas 12.9', search: 93e338ae321e9ac5, checksums: [eb422785fdc92837]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2e5346d12fb79e49], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbcc7aafbf5754c4, checksums: [24c907498cf30c6b]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 7.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [f64687d9958cfd58], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [23202ad9bb06c854]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [9166d63a293f9141]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [66d5fa063de4dec3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [f64687d9958cfd58], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [23202ad9bb06c854]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [9166d63a293f9141]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [9166d63a293f9141]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [9166d63a293f9141]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [f64687d9958cfd58], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [23202ad9bb06c854]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 72.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [485d1c1b6770a455], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [06a8f87bd61e3e7f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [404c02ef1e1f9e5b], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [9166d63a293f9141]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [66d5fa063de4dec3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [3d59f7e3a2f6df8e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [f64687d9958cfd58], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [23202ad9bb06c854]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 139.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [35203fd72ad20ed3], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [86bd138390f0fc97]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b9b678d1fb172ffd, checksums: [811b615947624aeb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [98611c4ba9b0c62e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7ad82be6ef9c0b83, checksums: [811b615947624aeb]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.01, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 4.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 17.66, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [aa094c4bd79e72bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [bf1c935622561dd3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.0, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ae96775a43bf6cda], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 34.57, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ae96775a43bf6cda], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [26dc35dd8690fa41]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.02, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.62, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.04, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 65.1, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.12, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [221b613fde924cfe], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [6a0367502cdc859c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [aa094c4bd79e72bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [bf1c935622561dd3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 95.3, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ae96775a43bf6cda], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.27, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ae96775a43bf6cda], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.8, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 17.84, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.75, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ae96775a43bf6cda], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5010fdd297dec6db, checksums: [26dc35dd8690fa41]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.23, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.34, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 26.77, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 186.54, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.4, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.11, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.43, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 247.98, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.19, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4, maxnreg: 128}}, sources: [aa094c4bd79e72bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [bf1c935622561dd3]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 367.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [25447e6774111fec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 20f87d9a6a5afe8c, checksums: [9114fee995c45052]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.67, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 488.08, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 4, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4, maxnreg: 128}}, sources: [b0d3baa9255f062d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f5d69ee8c98a9a1, checksums: [3c0e83d514fd0ace]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3878d00bf13a54d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [3588d75cb0f5cab9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3878d00bf13a54d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [3588d75cb0f5cab9]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 36.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [dd5d4bf820f986cc], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [dd5d4bf820f986cc], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 48.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [dd5d4bf820f986cc], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [82942a5a2759690c]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [dd5d4bf820f986cc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [82942a5a2759690c]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 70.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3878d00bf13a54d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3878d00bf13a54d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3878d00bf13a54d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [3588d75cb0f5cab9]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 137.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [dd5d4bf820f986cc], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [82942a5a2759690c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 0, PEEL: 1, num_warps: 1}}, sources: [dd5d4bf820f986cc], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [82942a5a2759690c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 181.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [2c96602c2997cdeb], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [a8c0a6fc208a365b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 36.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 270.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1, DEPENDENT_LAUNCH: 2}}, sources: [3878d00bf13a54d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [3588d75cb0f5cab9]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: c10eea314856365d, checksums: [b4c91f2c0d21d849]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 48.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 359.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [d4d941d18476fb0d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64101d6fa3d1a53e, checksums: [b4c91f2c0d21d849]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 5.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 34.88, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 2.99, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [eb685b752d8f359b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 63.48, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [eb685b752d8f359b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [2f239b3ae6aad65d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.03, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.94, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [08e9dd2d99bebf1d], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.07, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [08e9dd2d99bebf1d], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.32, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [08e9dd2d99bebf1d], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [13103cd43bebdad9]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.24, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 16, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [ac2f874b9ff468af], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [4ac8cc839f47aaee]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 183.35, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [eb685b752d8f359b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 3.56, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [eb685b752d8f359b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.31, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.97, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 243.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 1, ADMIT_EARLY: 1, num_warps: 4}}, sources: [eb685b752d8f359b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a5e27503bbe38861, checksums: [2f239b3ae6aad65d]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 11.37, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 47.33, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 362.47, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [08e9dd2d99bebf1d], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.58, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 16.93, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [08e9dd2d99bebf1d], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [13103cd43bebdad9]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 63.36, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 481.92, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.15, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 24.81, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.06, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 720.22, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 32, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 0, num_warps: 4}}, sources: [013b45d280dab4ad], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7955786e72b7c192, checksums: [4164e2f44a461bfa]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 122.73, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 958.89, algorithm: staged_recurrent, configs: {staged_recurrent: {BLOCK_V: 64, LANES: 8, PREFETCH: 0, ADMIT_EARLY: 1, num_warps: 4}}, sources: [a487d54ec91364da], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc61a17877bc382c, checksums: [6167900bd77bbd1a]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [86654276a436cbbe], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc82273f9128fd88, checksums: [35d451ed0866a6b6]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [a626c17ae64d9085], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd91ed868e8d7bad, checksums: [a284f2b156f3422e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [9f3f1f5ac0c02c12], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd91ed868e8d7bad, checksums: [b6832a0b2132f255]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [9f3f1f5ac0c02c12], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd91ed868e8d7bad, checksums: [b6832a0b2132f255]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 207.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [9f3f1f5ac0c02c12], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd91ed868e8d7bad, checksums: [b6832a0b2132f255]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [df0f1b7ef54fdcdd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b1194f9fc567cc0f, checksums: [ce79e5514d9a0738]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [df0f1b7ef54fdcdd], toolchain: 'triton 3.8.0, ptxas 12.9', search: b1194f9fc567cc0f, checksums: [ce79e5514d9a0738]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [09393e07042e1ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 87982315af701af3, checksums: [1eabf03a3073a19f]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [09393e07042e1ea9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 87982315af701af3, checksums: [1eabf03a3073a19f]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [45751d85ccf5c1b4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0b9cc568a0dfd2b6, checksums: [01c70c522a2c2bdd]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [45751d85ccf5c1b4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0b9cc568a0dfd2b6, checksums: [01c70c522a2c2bdd]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [345bdbffd00df07a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3a78c78c2f0bc0b4, checksums: [71a15bfff1528ec9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [345bdbffd00df07a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3a78c78c2f0bc0b4, checksums: [71a15bfff1528ec9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c969f67b7b8e99e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c0a1833551a30e8, checksums: [badc567c3716bbb9]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [334d61c2d3da6277], toolchain: 'triton 3.8.0, ptxas 12.9', search: e062d6b1cdb16370, checksums: [f625904123934b4a]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c969f67b7b8e99e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: e062d6b1cdb16370, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 2, maxnreg: 168}}, sources: [a74497fe901a0945], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c0a1833551a30e8, checksums: [c40f37c2f4035cd2]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [94d6a2e6911ce0e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c0a1833551a30e8, checksums: [8dca805cede53dad]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c969f67b7b8e99e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: e062d6b1cdb16370, checksums: [badc567c3716bbb9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c969f67b7b8e99e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c0a1833551a30e8, checksums: [badc567c3716bbb9]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 115.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 1, num_warps: 1, maxnreg: 168}}, sources: [c969f67b7b8e99e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c0a1833551a30e8, checksums: [badc567c3716bbb9]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ea8b0360107d61ca], toolchain: 'triton 3.8.0, ptxas 12.9', search: e58ac8d81cc372d7, checksums: [0d3c31244f3f682e]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f4f3e9059faf25ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 652d62d9beed659d, checksums: [a6b4ba8c984509c8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 25.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [aa19246a42c4a101], toolchain: 'triton 3.8.0, ptxas 12.9', search: 652d62d9beed659d, checksums: [6676c480ae338c1a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 180.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [2adb645807b9eade], toolchain: 'triton 3.8.0, ptxas 12.9', search: e58ac8d81cc372d7, checksums: [fb4708c08db1587c]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [ea8b0360107d61ca], toolchain: 'triton 3.8.0, ptxas 12.9', search: e58ac8d81cc372d7, checksums: [0d3c31244f3f682e]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 12.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 1, PEEL: 0, num_warps: 1, maxnreg: 168, DEPENDENT_LAUNCH: 2}}, sources: [f4f3e9059faf25ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 652d62d9beed659d, checksums: [a6b4ba8c984509c8]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 49.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [2adb645807b9eade], toolchain: 'triton 3.8.0, ptxas 12.9', search: e58ac8d81cc372d7, checksums: [fb4708c08db1587c]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 352.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1, maxnreg: 168}}, sources: [8189cb2373a50333], toolchain: 'triton 3.8.0, ptxas 12.9', search: e58ac8d81cc372d7, checksums: [c7502809fec0c894]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9a8ffc03176568a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6f25b7142134b0b0, checksums: [f1cbcf619d4a929b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9a8ffc03176568a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bddc8745af769a4, checksums: [f1cbcf619d4a929b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c8000bc9dd430b93], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bddc8745af769a4, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c8000bc9dd430b93], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6f25b7142134b0b0, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 1, num_warps: 1}}, sources: [9a8ffc03176568a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6f25b7142134b0b0, checksums: [f1cbcf619d4a929b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 256, PREFETCH: 0, PEEL: 0, num_warps: 1}}, sources: [0bfe9709d5ec3318], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bddc8745af769a4, checksums: [11360a4b31f1ecad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c8000bc9dd430b93], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6f25b7142134b0b0, checksums: [c6fa0a9524a45673]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 192.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [c8000bc9dd430b93], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6f25b7142134b0b0, checksums: [c6fa0a9524a45673]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9fa30661b3dc8c62], toolchain: 'triton 3.8.0, ptxas 12.9', search: edd291e3bb6f72f1, checksums: [aabf2bcd167ccb4a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [b4feaef2e458f16d], toolchain: 'triton 3.8.0, ptxas 12.9', search: e445dec9990f08ed, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 37.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0af133ac079be546], toolchain: 'triton 3.8.0, ptxas 12.9', search: e445dec9990f08ed, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 266.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0af133ac079be546], toolchain: 'triton 3.8.0, ptxas 12.9', search: edd291e3bb6f72f1, checksums: [a5a4117b4425245e]}
- variant: recurrent k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [9fa30661b3dc8c62], toolchain: 'triton 3.8.0, ptxas 12.9', search: edd291e3bb6f72f1, checksums: [aabf2bcd167ccb4a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 21.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [b4feaef2e458f16d], toolchain: 'triton 3.8.0, ptxas 12.9', search: e445dec9990f08ed, checksums: [e10c61533fbe2feb]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 72.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0af133ac079be546], toolchain: 'triton 3.8.0, ptxas 12.9', search: edd291e3bb6f72f1, checksums: [a5a4117b4425245e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 526.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, RUN_BYTES: 128, PREFETCH: 1, PEEL: 0, num_warps: 1}}, sources: [0af133ac079be546], toolchain: 'triton 3.8.0, ptxas 12.9', search: edd291e3bb6f72f1, checksums: [a5a4117b4425245e]}
