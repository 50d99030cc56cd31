# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac7e1cceb8a71b33], toolchain: 'triton 3.6.0, ptxas 12.8', search: f2975d1911696d29}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [3058d9ddb6a4235e], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0a42ef04c82bd25}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ab2cac27ba85510a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6933914ec0a5c1ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c548a024c02ca577], toolchain: 'triton 3.6.0, ptxas 12.8', search: b4d30564fc20e841}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [6ec19c34993105cd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [991b453a7de0db11], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [6ec19c34993105cd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 46.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [991b453a7de0db11], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 60.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [991b453a7de0db11], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [a1e9f79afbc10462], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 87.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.53, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 114.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.53, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 168.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1eb8cb55c38c1ea6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.88, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 224.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [a1e9f79afbc10462], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67ab4ce6be6a75a3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 46.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 345.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [73708ac63962bd54], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ed9d00226710c0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [972253e40b10b4b8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 30.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [972253e40b10b4b8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 18.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 113.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 149.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 221.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 40.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 291.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [181b8f6bfaea12bd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 58.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 433.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 20.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 77.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 575.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 30.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 114.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [d44d18a862e81d4a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 860.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [db1ccb338f6dfd64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2746c6c832f7c4b7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [5432f0afca62dd8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 2.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [82a890e866b7490c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 22.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [5432f0afca62dd8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [82a890e866b7490c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [82a890e866b7490c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [4d6a5a6c63928cc9], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c8e38036db01b6bf], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [5432f0afca62dd8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 97.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [5432f0afca62dd8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 142.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [82a890e866b7490c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 189.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [82a890e866b7490c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 277.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 50.88, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 371.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 21.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 73.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [876950ec6200e25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 548.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [67d7f971ac985253], toolchain: 'triton 3.6.0, ptxas 12.8', search: acc4daa5c1cca080}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 5.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 8.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 26.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 184.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c6478d37579884d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c6478d37579884d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 361.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.75, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 66.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 482.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [00ed6eafe6ccb8f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.6, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 94.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 730.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 34.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c6478d37579884d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 127.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 976.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 13.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [e4bebd628ff5a829], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 49.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c6478d37579884d9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 188.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1453.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [c4b4453c50b4cfd8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b4889ea49d00d81}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0a4ffb99d7e989e9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a412703a6f6fdb4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0a4ffb99d7e989e9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a412703a6f6fdb4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0a4ffb99d7e989e9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9a412703a6f6fdb4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [18d7c1271d31edfb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 189.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 52.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 370.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [18d7c1271d31edfb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 75.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 551.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [141d69ad11213a8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 754e63a4aebe94e8}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [da9fda0c3195b2f5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3270ab3e2160c442}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [da9fda0c3195b2f5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3270ab3e2160c442}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [da9fda0c3195b2f5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3270ab3e2160c442}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [da9fda0c3195b2f5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3270ab3e2160c442}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5466ce326a743c48], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 105.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 201.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 43.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 298.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [5466ce326a743c48], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b05ba41b9d82df4d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 395.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [bd001db44baab29b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4418f1dbdacceffa}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [586e658b51628b5c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9be1c5be1a45d381}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [586e658b51628b5c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9be1c5be1a45d381}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [586e658b51628b5c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9be1c5be1a45d381}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [586e658b51628b5c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9be1c5be1a45d381}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7864efccdbd93a4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 22316698326bc14e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7864efccdbd93a4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 22316698326bc14e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7864efccdbd93a4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 22316698326bc14e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7864efccdbd93a4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 22316698326bc14e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e52ef562547fec9a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e341bc7f3e6cc6b9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e52ef562547fec9a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e341bc7f3e6cc6b9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e52ef562547fec9a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e341bc7f3e6cc6b9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e52ef562547fec9a], toolchain: 'triton 3.6.0, ptxas 12.8', search: e341bc7f3e6cc6b9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e78cc8cb8743e231], toolchain: 'triton 3.6.0, ptxas 12.8', search: dd4ab878f2244c1c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e78cc8cb8743e231], toolchain: 'triton 3.6.0, ptxas 12.8', search: dd4ab878f2244c1c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e78cc8cb8743e231], toolchain: 'triton 3.6.0, ptxas 12.8', search: dd4ab878f2244c1c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [e78cc8cb8743e231], toolchain: 'triton 3.6.0, ptxas 12.8', search: dd4ab878f2244c1c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0b8caac1f7beab10], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [824e3ac63c6ae739], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0b8caac1f7beab10], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4027a979d52cc4f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4027a979d52cc4f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0b8caac1f7beab10], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4027a979d52cc4f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 34.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [08d4b8dbea2c7d76], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [824e3ac63c6ae739], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0b8caac1f7beab10], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4027a979d52cc4f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 63.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [08d4b8dbea2c7d76], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0b8caac1f7beab10], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4027a979d52cc4f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4027a979d52cc4f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 121.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [08d4b8dbea2c7d76], toolchain: 'triton 3.6.0, ptxas 12.8', search: 285dada14f77508e}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: ['6719520344073287'], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 78.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.88, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 20.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 154.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 41.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 303.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2af7bc7c053f6662], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2aaef90045b8c07d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [7e1eae990751578c], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [7e1eae990751578c], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [7e1eae990751578c], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 183.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [5fe01262ad4edb8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: b91728065532d265}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eae91a90a52599f7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eae91a90a52599f7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1c1885d19d5fe321], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [186387afd3d85baa], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eae91a90a52599f7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eae91a90a52599f7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [186387afd3d85baa], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 127.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1c1885d19d5fe321], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eae91a90a52599f7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.35, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1c1885d19d5fe321], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 33.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [186387afd3d85baa], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 245.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1c1885d19d5fe321], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eae91a90a52599f7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [186387afd3d85baa], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [186387afd3d85baa], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 480.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1c1885d19d5fe321], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f9289f478257413}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c4e704e2e23814e], toolchain: 'triton 3.6.0, ptxas 12.8', search: e57933a8fadc75c3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d05371c9d70b0f13], toolchain: 'triton 3.6.0, ptxas 12.8', search: 962177132c667bc4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5f59aaa93dfd2136], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45bf09bcb44eab85}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [01fa6e191a1177ad], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4734917d1b9f5323}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [c1e789a923ad5f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 36.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 52.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 69.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6a49066ae667451e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [c1e789a923ad5f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.31, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 136.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 204.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [6f72c45360b60993], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [2f46c50cf84ad177], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 271.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [730f1b1e285c2ae9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00fde6f1888db8f7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 6.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 74.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 110.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 146.81, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 29.91, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 218.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd9ef4a0a588917], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 39.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 286.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 56.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 427.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f2523148db0fc56b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7efda22dd7173998], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 567.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [77df2d29b420d26c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 929818df771bddf1}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [8689f4686ad3e399], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [3be38be8d5ab3226], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [3be38be8d5ab3226], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [3be38be8d5ab3226], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 72.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [505b23fc3d6adb07], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [8689f4686ad3e399], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 21.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 140.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 26.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 37.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [89e844bde49fe0e3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 275.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [3be38be8d5ab3226], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 363.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4fe4c9ce199e39e6], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee026d954c546571}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 184.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 33.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 243.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 15.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 48.07, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 357.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 65.11, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 478.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b47367ba2838f99d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 27.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.38, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 712.53, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [f87e1051e2ebfe5f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ad3f3ef85e422999], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [da6e58b56dd2b88e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 948.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [ffd973f46ae4c920], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28ed428c4ae612a3}
