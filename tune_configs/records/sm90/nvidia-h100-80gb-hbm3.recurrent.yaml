# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [6ee895fd59202976], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8f2ee8a64ef9793, checksums: [b611bae4b6e48b07]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [99c7c87b5e491c7f], toolchain: 'triton 3.6.0, ptxas 12.8', search: b6e6bf827d7e2298, checksums: [12f5b6a6a34a57d1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8d387df84795daf7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 16c4b8137b02445a, checksums: [fc6df98f45450c17]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [c15abc2f926dd776], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1ce20cf487ac8f2e, checksums: [9f6904a9958028e0]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 14.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cd2c274667feb549], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [5468b7f8659423ea]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [1d7bdc96e815a436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [21503f923aebf3f5]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cd2c274667feb549], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [5468b7f8659423ea]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 62.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cd2c274667feb549], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [5468b7f8659423ea]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [1d7bdc96e815a436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [21503f923aebf3f5]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 87.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.43, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 116.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 169.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.6, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [f58e1979975b03dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [347a42f67a84ef7b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 33.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 225.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [1d7bdc96e815a436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [21503f923aebf3f5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [49272b6d3387bd27], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [3f134dc9e32d7304]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 45.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 334.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [8c97a181d36d0cf9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 00c63ce8a5f09a43, checksums: [e41b0bd78df49b54]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [660c2007fada1773], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [171dde24cb8769ce]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 31.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.05, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [660c2007fada1773], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [171dde24cb8769ce]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b174a209465d8dfd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [6b50ba9dcc679df7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 152.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 223.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b174a209465d8dfd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [6b50ba9dcc679df7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 41.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 302.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b174a209465d8dfd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [6b50ba9dcc679df7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [1f0e1d8d0c8eed69], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [c4555f6b18fde2da]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 58.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 436.52, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b174a209465d8dfd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [6b50ba9dcc679df7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 21.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 78.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b174a209465d8dfd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [6b50ba9dcc679df7]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 592.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b174a209465d8dfd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [6b50ba9dcc679df7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 31.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 118.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 880.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [58c1cf8137d7c5e5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11f4734daee20974, checksums: [2a380a3aae118c7a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [25db499c0ba735f2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [96f9e11e67c78bc3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 21.32, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 2}}, sources: [452d20aef1c691dd], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [466f97373bdb97fe]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2665e0c60b1a9db0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [9e4c5c0c2a135f9b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [25db499c0ba735f2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [96f9e11e67c78bc3]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [731bd0a1dacebef6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [0024d8f08bcb6213]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2665e0c60b1a9db0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [9e4c5c0c2a135f9b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 98.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [2665e0c60b1a9db0], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [9e4c5c0c2a135f9b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 141.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 187.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [25db499c0ba735f2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [96f9e11e67c78bc3]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 64, PREFETCH: 1, num_warps: 4}}, sources: [731bd0a1dacebef6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [0024d8f08bcb6213]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 277.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 51.08, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 370.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.53, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 22.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 73.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [9d701b342975eae6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [28f466b6e34426e7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 546.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [1ca73bc9b631a4c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 23a4237d8831b7bd, checksums: [f6ad496fda70cc62]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 8.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 49.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [972ecef83ce8dda3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [7e0610bdd7ad1643]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [972ecef83ce8dda3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [7e0610bdd7ad1643]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 251.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [b7cef139f8ac347f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [2b2a7c0c517af63f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 360.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [972ecef83ce8dda3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [7e0610bdd7ad1643]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 66.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [b7cef139f8ac347f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [2b2a7c0c517af63f]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 481.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 26.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 94.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 721.14, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [b7cef139f8ac347f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [2b2a7c0c517af63f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.64, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 34.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [972ecef83ce8dda3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [7e0610bdd7ad1643]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 127.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 969.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [680106bac3685369], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [135fa7dadd78ee5a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 13.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 49.02, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 184.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [07d3a9eba54dd95e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [6127faf58318b0df]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 1452.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [b7cef139f8ac347f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 13f5f16d3a694f48, checksums: [2b2a7c0c517af63f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9c61841ae2bfc398], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae23839a606e463c, checksums: [4bcd0e342d25a328]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9c61841ae2bfc398], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae23839a606e463c, checksums: [4bcd0e342d25a328]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9c61841ae2bfc398], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae23839a606e463c, checksums: [4bcd0e342d25a328]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [406fedbbb3b0ad9e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [b18e0e22b5667373]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.44, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 189.92, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 52.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 371.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv state=fp32 sink=fp32 store=final
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [406fedbbb3b0ad9e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [b18e0e22b5667373]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 75.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 551.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [68850315389806ac], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37c669b1354a90e1, checksums: [ef4020f2e0d7ff59]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [dbd872220dfd6570], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e6e71b54a8c419e, checksums: [53599cfec18fbe95]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [dbd872220dfd6570], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e6e71b54a8c419e, checksums: [53599cfec18fbe95]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [dbd872220dfd6570], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e6e71b54a8c419e, checksums: [53599cfec18fbe95]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [dbd872220dfd6570], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8e6e71b54a8c419e, checksums: [53599cfec18fbe95]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [a56ab3653cc31c4e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [6fbdc4a127064475]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.36, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 105.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 202.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 43.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 298.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [a56ab3653cc31c4e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [6fbdc4a127064475]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 2}}, sources: [35cb9d2933feb11d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [30453cea79b13265]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 395.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [1d09017d478365e2], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bbf9260253e5ee2, checksums: [b5b48a687af56195]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fe5d3599b043a4d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb49372ffe07d5e, checksums: [d4965c13ccf522dc]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fe5d3599b043a4d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb49372ffe07d5e, checksums: [d4965c13ccf522dc]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fe5d3599b043a4d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb49372ffe07d5e, checksums: [d4965c13ccf522dc]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [fe5d3599b043a4d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb49372ffe07d5e, checksums: [d4965c13ccf522dc]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ca24aead15422618], toolchain: 'triton 3.6.0, ptxas 12.8', search: ecf726f760123f76, checksums: [3be0c8bbee1cf020]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ca24aead15422618], toolchain: 'triton 3.6.0, ptxas 12.8', search: ecf726f760123f76, checksums: [3be0c8bbee1cf020]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ca24aead15422618], toolchain: 'triton 3.6.0, ptxas 12.8', search: ecf726f760123f76, checksums: [3be0c8bbee1cf020]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ca24aead15422618], toolchain: 'triton 3.6.0, ptxas 12.8', search: ecf726f760123f76, checksums: [3be0c8bbee1cf020]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac08dabfaf56120f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ef805399818f8c, checksums: [fc4a3bcb3f478542]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac08dabfaf56120f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ef805399818f8c, checksums: [fc4a3bcb3f478542]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac08dabfaf56120f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ef805399818f8c, checksums: [fc4a3bcb3f478542]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ac08dabfaf56120f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65ef805399818f8c, checksums: [fc4a3bcb3f478542]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [50d1f3cf11ac9f07], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e73a419f8b634c5, checksums: [0ab247c5ac8c7868]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [50d1f3cf11ac9f07], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e73a419f8b634c5, checksums: [0ab247c5ac8c7868]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [50d1f3cf11ac9f07], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e73a419f8b634c5, checksums: [0ab247c5ac8c7868]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [50d1f3cf11ac9f07], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9e73a419f8b634c5, checksums: [0ab247c5ac8c7868]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [bce9260c4800ccc5], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [97f0eaa608e432b3]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [d2b92b3dafa95515], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [4f7abf2d16811f18]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [bce9260c4800ccc5], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [97f0eaa608e432b3]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [049f2dce55a2aa59], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [9deeaf462bbf9ef6]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [bce9260c4800ccc5], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [97f0eaa608e432b3]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [d2b92b3dafa95515], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [4f7abf2d16811f18]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [049f2dce55a2aa59], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [9deeaf462bbf9ef6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 34.66, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [ac7e0f0940ac2558], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [7d901dedecff5a6f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [d2b92b3dafa95515], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [4f7abf2d16811f18]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.58, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [bce9260c4800ccc5], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [97f0eaa608e432b3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.13, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [049f2dce55a2aa59], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [9deeaf462bbf9ef6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 63.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [ac7e0f0940ac2558], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [7d901dedecff5a6f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.24, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [d2b92b3dafa95515], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [4f7abf2d16811f18]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.35, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [049f2dce55a2aa59], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [9deeaf462bbf9ef6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [049f2dce55a2aa59], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [9deeaf462bbf9ef6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 121.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [ac7e0f0940ac2558], toolchain: 'triton 3.6.0, ptxas 12.8', search: a9b8ea5e6cfdc82d, checksums: [7d901dedecff5a6f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [32ca474ae1e1e72f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [cbf6e78e83dbb092]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 78.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 8.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 21.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 155.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.89, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 40.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 302.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [7397de6aab2b2d2a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 27b64f92db6e245a, checksums: [fb95ae9e83a6086f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.4, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [44c44bb18313f2c4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [bc188d9f5ce53953]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.83, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [44c44bb18313f2c4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [bc188d9f5ce53953]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 49.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.95, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 94.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [44c44bb18313f2c4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [bc188d9f5ce53953]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.34, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 184.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [056f56f2fcced9c9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2890c9c0efe6aec3, checksums: [57d7e2fd151c0e88]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.98, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9f880ae2819d4a1a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [2b637edfc5087ecf]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [2bfbffd9842ccc88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [6780bfaee890f0bc]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [7eedb2ed05f63919], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [3927bb79e6290b63]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.9, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9f880ae2819d4a1a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [2b637edfc5087ecf]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 246.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [072dac778e3a2872], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [ec88472a3ee25e74]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [b5115ef205c61f6e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [4d1a0235c1415fb7]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [2bfbffd9842ccc88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [6780bfaee890f0bc]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.79, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [9f880ae2819d4a1a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [2b637edfc5087ecf]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 482.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [072dac778e3a2872], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7187703527fbb337, checksums: [ec88472a3ee25e74]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [2f051232b2e75091], toolchain: 'triton 3.6.0, ptxas 12.8', search: b092681683d54017, checksums: [a350f7eb2eee4e6a]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [87223c7ec330f487], toolchain: 'triton 3.6.0, ptxas 12.8', search: 37ccabf99e973350, checksums: [841b02b832ebeae9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [00c2d4fe2b9ec827], toolchain: 'triton 3.6.0, ptxas 12.8', search: c7e2b0396b5e92c5, checksums: [da7a4093407ba032]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 64, origin: default, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [ce0d371b160c7b0b], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff2ec20eab7638e9, checksums: [ff122830075713a9]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 1.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [f08e13decda4e929], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [61cba6b16cb78fe2]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 36.65, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.68, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 52.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.87, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.16, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 69.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [affd95d8624b6194], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [ef235031f269bb61]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 1, num_warps: 2}}, sources: [f08e13decda4e929], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [61cba6b16cb78fe2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.72, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.49, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.55, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 136.7, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.23, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.3, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [60455c0fd8702a47], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [2c1729d86a37c9ff]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [0ce3781bd0e41373], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [6213812b8320dea3]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 271.76, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [92207d6c4724e33d], toolchain: 'triton 3.6.0, ptxas 12.8', search: b015c6b7416ecaa6, checksums: [056dc9312b9d1ca1]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 6.56, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 74.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.01, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 111.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.27, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 7.77, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 20.33, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 145.25, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.59, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.15, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 29.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 217.8, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [cbd5c7d3a881f873], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [597b0e6ab811922f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 10.71, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 39.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 286.17, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 18.22, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 56.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 426.82, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 sink=bf16 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [8fad37cdc50f12c1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [74b964fe788da87f]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [4bffa7548941fd46], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [d9819a146b5f7b2d]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 568.62, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [56464983856fd908], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7c53ecf24f0a50ea, checksums: [e4c0f0600703401e]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.0, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.41, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.69, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 2.73, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 73.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.03, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.93, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.42, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 95.06, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [16a10aa43917edd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [ee89aad56a58336b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.84, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 140.78, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.39, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 27.19, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 185.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.96, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.29, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 38.12, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 275.28, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=final
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [df03265011bfaa98], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [27930c5aea382f0f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 364.97, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [82e1385486b204ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: ae636ce87b2aa4c3, checksums: [d72b93a7fd1c9388]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.51, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6db5acbde686c7e7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [354eb5fa5690a300]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 7.21, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6db5acbde686c7e7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [354eb5fa5690a300]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.61, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6db5acbde686c7e7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [354eb5fa5690a300]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6db5acbde686c7e7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [354eb5fa5690a300]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 4.74, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 1, num_warps: 1}}, sources: [6db5acbde686c7e7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [354eb5fa5690a300]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [7c8cab75bc1e336e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [df7dc1f81979f21d]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b949bc73d4362fef], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [5b8d4ac4fc0714e4]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.37, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b949bc73d4362fef], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [5b8d4ac4fc0714e4]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 124.09, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b949bc73d4362fef], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [5b8d4ac4fc0714e4]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 5.85, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [083015a331e4c310], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9e68fb087d937dad]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 182.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [083015a331e4c310], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9e68fb087d937dad]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 6.45, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 9.99, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.46, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 244.04, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [083015a331e4c310], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9e68fb087d937dad]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [083015a331e4c310], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9e68fb087d937dad]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.2, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 14.94, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 32, PREFETCH: 0, num_warps: 2}}, sources: [7c8cab75bc1e336e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [df7dc1f81979f21d]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 48.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 358.26, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b949bc73d4362fef], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [5b8d4ac4fc0714e4]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.63, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 17.86, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 0, num_warps: 1}}, sources: [b949bc73d4362fef], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [5b8d4ac4fc0714e4]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 64.54, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 476.18, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.47, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: measured, microseconds: 27.67, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [083015a331e4c310], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9e68fb087d937dad]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 93.57, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 711.48, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
- variant: recurrent k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 sink=fp32 store=steps
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 1, num_warps: 1}}, sources: [5885be4d9b1e9bd9], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [dd6b6686c351bb2c]}
  - {sequences: 4, tokens: 16, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 8, PREFETCH: 0, num_warps: 1}}, sources: [a063866200e8d8a7], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9890cc4282fd6072]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 953.1, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 16, PREFETCH: 1, num_warps: 1}}, sources: [083015a331e4c310], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0b122011fba8be03, checksums: [9e68fb087d937dad]}
