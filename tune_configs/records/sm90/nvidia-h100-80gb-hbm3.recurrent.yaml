# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [286020457e6b3f53], toolchain: 'triton 3.6.0, ptxas 12.8', search: 88103cf8a143c3a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0261ba63b1c542ce], toolchain: 'triton 3.6.0, ptxas 12.8', search: c2726c2565bbd148}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [24b93c282a690446], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6d1e20ff9037ac78}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [11199f55ef59c5c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: face599183eb3c04}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [13d470ae73fa56fd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [907f1eb15f9353bb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [13d470ae73fa56fd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 62.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [13d470ae73fa56fd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [907f1eb15f9353bb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 87.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 116.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 169.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.6, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [91f39df85d82d30c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 33.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 225.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [907f1eb15f9353bb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [78822d9b9b51a078], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 45.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 334.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [0e5f085e5faec953], toolchain: 'triton 3.6.0, ptxas 12.8', search: 30c8a5c6c38c2cf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [7617df591d05e5a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 31.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [7617df591d05e5a6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [697f210bc83c5ee3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 152.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 223.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [697f210bc83c5ee3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 41.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 302.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [697f210bc83c5ee3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8303e402ee47b276], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 58.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 436.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [697f210bc83c5ee3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 21.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 78.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [697f210bc83c5ee3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 592.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [697f210bc83c5ee3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 31.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 118.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 880.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [17e248907219e385], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2d573e3c98389ce0}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e3033af591e98145], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 21.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 2}}, sources: [0fce9c8a1525e27b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [0bce1cf59bb924db], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e3033af591e98145], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [02363a7aaf6fc54c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [0bce1cf59bb924db], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 98.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [0bce1cf59bb924db], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 141.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 187.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e3033af591e98145], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [02363a7aaf6fc54c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 277.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 51.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 370.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.53, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 22.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 73.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [1400fd6113b6decf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 546.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1459c8761517c956], toolchain: 'triton 3.6.0, ptxas 12.8', search: 52266b401cbb84a9}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 8.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fa0b3e2c57b29a29], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fa0b3e2c57b29a29], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 251.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [aa4eb0c72dca51cd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 360.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fa0b3e2c57b29a29], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 66.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [aa4eb0c72dca51cd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 481.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 94.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 721.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [aa4eb0c72dca51cd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 34.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fa0b3e2c57b29a29], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 127.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 969.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a43db65f140287d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 13.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 49.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 184.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [627548cd3f578c84], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1452.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [aa4eb0c72dca51cd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 829707c670288b2d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b41efaba3638c9ca], toolchain: 'triton 3.6.0, ptxas 12.8', search: b9b00140e5fd93cc}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b41efaba3638c9ca], toolchain: 'triton 3.6.0, ptxas 12.8', search: b9b00140e5fd93cc}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b41efaba3638c9ca], toolchain: 'triton 3.6.0, ptxas 12.8', search: b9b00140e5fd93cc}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b4ee7b9e369a38b6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 189.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 52.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 371.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [b4ee7b9e369a38b6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 75.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 551.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [ed9870317ad246a4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6e2fb127b21cff58}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5007114e48279cb0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a8a75b0470cedf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5007114e48279cb0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a8a75b0470cedf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5007114e48279cb0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a8a75b0470cedf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [5007114e48279cb0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a8a75b0470cedf7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [c5f17241499b6a50], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 105.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 202.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 43.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 298.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [c5f17241499b6a50], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [8f72d9321e996f8b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 395.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [10cbbc21b06fcbdb], toolchain: 'triton 3.6.0, ptxas 12.8', search: ee286927b08fa67d}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f2ab8dae9fe235a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 73daa6b482a18863}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f2ab8dae9fe235a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 73daa6b482a18863}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f2ab8dae9fe235a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 73daa6b482a18863}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f2ab8dae9fe235a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 73daa6b482a18863}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f624e804f04a67d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: a030f05684af42ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f624e804f04a67d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: a030f05684af42ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f624e804f04a67d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: a030f05684af42ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [f624e804f04a67d7], toolchain: 'triton 3.6.0, ptxas 12.8', search: a030f05684af42ae}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [717c493e939ddfd5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7d6c338e0011a738}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [717c493e939ddfd5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7d6c338e0011a738}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [717c493e939ddfd5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7d6c338e0011a738}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [717c493e939ddfd5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7d6c338e0011a738}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [479a920c87086a8f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b2251949d1b9cd9c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [479a920c87086a8f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b2251949d1b9cd9c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [479a920c87086a8f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b2251949d1b9cd9c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [479a920c87086a8f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b2251949d1b9cd9c}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e4f47223b1273c06], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [277390abd6e5bdcb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e4f47223b1273c06], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [360e7e97623a2075], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e4f47223b1273c06], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [277390abd6e5bdcb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [360e7e97623a2075], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 34.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [494d832b5ba67237], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [277390abd6e5bdcb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [e4f47223b1273c06], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [360e7e97623a2075], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 63.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [494d832b5ba67237], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [277390abd6e5bdcb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.35, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [360e7e97623a2075], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [360e7e97623a2075], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 121.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [494d832b5ba67237], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9971d1d1f66f848f}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [7633a4738c788085], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 78.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 21.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 155.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 40.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 302.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [15383472282170d8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32a1895590c3cad7}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eed1203ef485ee86], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eed1203ef485ee86], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [eed1203ef485ee86], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [6eeec53d3cf42057], toolchain: 'triton 3.6.0, ptxas 12.8', search: 32f391a3e4dbd512}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7a0f1d0d7a3680da], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [cf55fa4939b79e99], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [525d898d8627dd53], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7a0f1d0d7a3680da], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 246.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [99acf34870a80e2f], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [4980bfdcbfe6aa6b], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [cf55fa4939b79e99], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [7a0f1d0d7a3680da], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 482.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [99acf34870a80e2f], toolchain: 'triton 3.6.0, ptxas 12.8', search: feb299491d9ffd32}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [956862fa19b8612f], toolchain: 'triton 3.6.0, ptxas 12.8', search: cca013f81494f2e4}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [bd9bed0080eae8e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a4d3619b2773f0a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [d88930f013594c4b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 85881ee8f64f7c96}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b12e4d995b1cfbe0], toolchain: 'triton 3.6.0, ptxas 12.8', search: e86958e0eb95df9b}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [4904343c92731f03], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 36.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 52.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 69.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [068af3bfdfc14f09], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [4904343c92731f03], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 136.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [959cc180911192f4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [4758e2c958bf6930], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 271.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b00ad018e74ba6c5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 69de74906ddd0729}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 6.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 74.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 111.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 20.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 145.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 29.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 217.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2fd6e6c539c1d386], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 39.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 286.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 56.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 426.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [a3f2a9eeec744bde], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2420cc1acf57841e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 568.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [51dfe0094aa908f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: b75a5003cc03835a}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [4f95e0a8677ac5b3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 140.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 185.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 275.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [630e7096245d319b], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 364.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0281f97d68ec31f3], toolchain: 'triton 3.6.0, ptxas 12.8', search: e48da575addb0435}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [1073c660286191d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [1073c660286191d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [1073c660286191d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [1073c660286191d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [1073c660286191d3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [c9153043dab5cee7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [321b73f3ab3ae59f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [321b73f3ab3ae59f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [321b73f3ab3ae59f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [743690311aa0ae55], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 182.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [743690311aa0ae55], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [743690311aa0ae55], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [743690311aa0ae55], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 14.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [c9153043dab5cee7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 48.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 358.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [321b73f3ab3ae59f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [321b73f3ab3ae59f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 476.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 27.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [743690311aa0ae55], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 711.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [0178d65257bcfcdc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7c2c4a0d9407d333], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 953.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [743690311aa0ae55], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01193ea266edca33}
