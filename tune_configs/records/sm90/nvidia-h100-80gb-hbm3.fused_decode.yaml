# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [723b9312df349497], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3dfba8e23ad386e0, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [41757f7f7a525479], toolchain: 'triton 3.8.0, ptxas 12.9', search: 268c6f32a9ffe5c6, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [4279c7e5868b2da8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0943e63350de1f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [4279c7e5868b2da8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0943e63350de1f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128}}, sources: [02392325529c133b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [848f148c810f45cc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 24.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 31.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0943e63350de1f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [834665d005a4ac8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [48806ac73e1130aa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 44.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d0943e63350de1f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [50d4877dda725aee], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [cebf3ffe587586af]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [834665d005a4ac8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 82.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [834665d005a4ac8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [4279c7e5868b2da8], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [834665d005a4ac8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [834665d005a4ac8c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [48806ac73e1130aa]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 158.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [50d4877dda725aee], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [97451c45e3d99989], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [50d4877dda725aee], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [cebf3ffe587586af]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 208.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [50d4877dda725aee], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [f00a9c139ecabbf1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9852f26f0b2a94d4, checksums: [f66eefc784ebb295]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2f1491e77b372847, checksums: [ca72fcea777bb365]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 44.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [af4780ef6fce88f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 308.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [50d4877dda725aee], toolchain: 'triton 3.8.0, ptxas 12.9', search: a580966ca450ea72, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 21.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 28.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 39.86, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 52.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 75.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [8922361d3409fda9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [3e7b5fcd05162d0b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [afa80f1ac115f149]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [ae450c240be20883], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [f16007c3d979643c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 147.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [afa80f1ac115f149]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 192.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [8922361d3409fda9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [3e7b5fcd05162d0b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.35, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [66068707d13b8f12]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 40.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 287.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [8922361d3409fda9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [3e7b5fcd05162d0b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [afa80f1ac115f149]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 53.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 386.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [a67df67239dd0b74], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [41f14c50c6bb50bf], toolchain: 'triton 3.8.0, ptxas 12.9', search: d5864d39feef3108, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 21.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: b914f4b6e76d4d2e, checksums: [66068707d13b8f12]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 77.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [8dcebf9587874433], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 578.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [48b278f233501be4], toolchain: 'triton 3.8.0, ptxas 12.9', search: e0cc17d8f28dfaf6, checksums: [4b62a28c44bde7b6]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ca8e219086fa9042], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0bfd0d6fe37a7ee9, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ca8e219086fa9042], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0bfd0d6fe37a7ee9, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ca8e219086fa9042], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0bfd0d6fe37a7ee9, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ca8e219086fa9042], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0bfd0d6fe37a7ee9, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ca8e219086fa9042], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0bfd0d6fe37a7ee9, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [5f9307ac9335453d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed3526c65a095d50, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [5f9307ac9335453d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed3526c65a095d50, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [5f9307ac9335453d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed3526c65a095d50, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [5f9307ac9335453d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed3526c65a095d50, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [5f9307ac9335453d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ed3526c65a095d50, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d6d9983149250430], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b4b77283b7bf48a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b96723cd4ede9981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [abe766d9de34bacc]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b4b77283b7bf48a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d6d9983149250430], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [0fdaca331f8171d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbf37ff8d07f4fbc, checksums: [6c7c9ad25df9afbc]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 56.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b4b77283b7bf48a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b96723cd4ede9981], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [abe766d9de34bacc]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b4b77283b7bf48a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [f868e52464508e5d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 106.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [abaa3698113abbb8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [21ea4118e04daa44]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [83d45417b8f88ff0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 738e33022e551599, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [0fdaca331f8171d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbf37ff8d07f4fbc, checksums: [6c7c9ad25df9afbc]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [b4b77283b7bf48a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [f868e52464508e5d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 204.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [abaa3698113abbb8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f433d54f7cbb85, checksums: [21ea4118e04daa44]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 28.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [adccc51a7cf63ef9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 53.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [eafdf06534073fd8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [af6e9730fbb20ba2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [adccc51a7cf63ef9], toolchain: 'triton 3.8.0, ptxas 12.9', search: b3070ffef286168a, checksums: [c5aaba3ba9cf4eea]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [2ead6a776e820f8d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [7db8077495b8c30f]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [adccc51a7cf63ef9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [c5aaba3ba9cf4eea]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 195.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [adccc51a7cf63ef9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [8cce3c102848ae2f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d9ef1ebb3585809, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [adccc51a7cf63ef9], toolchain: 'triton 3.8.0, ptxas 12.9', search: b3070ffef286168a, checksums: [c5aaba3ba9cf4eea]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 53.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [eafdf06534073fd8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [af6e9730fbb20ba2]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 386.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [adccc51a7cf63ef9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 24ded6becc8c6713, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d91a7db708b8736], toolchain: 'triton 3.8.0, ptxas 12.9', search: f2c95e8b0c783e54, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [ed1ac12e64030b76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22157024e0740232, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [ec810942377a03c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [b795a3a1da461777]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 7.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [eb3f665240e3a81c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [ec810942377a03c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [b795a3a1da461777]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 23.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [ec810942377a03c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [b795a3a1da461777]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [ec810942377a03c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [b795a3a1da461777]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [86f8b09353f9bfe9], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [ea7e719350c885f2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 42.59, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [ec810942377a03c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [b795a3a1da461777]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 80.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [dc2e2dad13bbae3c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [ec810942377a03c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [b795a3a1da461777]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 154.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [720af501e5438c3e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 231bbf73f923ed1e, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aba5a4f5f7defd9, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 200.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [629f6d2b248b5e0c], toolchain: 'triton 3.8.0, ptxas 12.9', search: fcc9d62cfa9827e2, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.86, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.6, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 43.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 56.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [d06df5b2d82590a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 53.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 83.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6a98d5efe2c8938a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 108.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6a98d5efe2c8938a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.28, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [d06df5b2d82590a5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 23.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 16.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.88, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 29.59, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6a98d5efe2c8938a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 43.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 308.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6a98d5efe2c8938a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 15.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [35ffa8daf72f1fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 22.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4aae84b71586d5a9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 243336f3e861739d, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f8a4294230423698], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c2fd142a4a77a6, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 409.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6a98d5efe2c8938a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 37db0a605a331a2a, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [cbc05351c9f0f338], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2309892f5402fbfc, checksums: [ad1219abbe4d9227]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [cbc05351c9f0f338], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2309892f5402fbfc, checksums: [ad1219abbe4d9227]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [673c805fb07db3a6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 929ffdf9d0cf9914, checksums: [a4db3fa7c7a081d5]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [673c805fb07db3a6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 929ffdf9d0cf9914, checksums: [a4db3fa7c7a081d5]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [333c0f828a28117d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9811e0f755b48fb3, checksums: [1e7180dd83cf2161]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.79, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [ae146564271c9cd7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9811e0f755b48fb3, checksums: [5ae87c22a3a5986e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [e227f62e5e1a1a4e], toolchain: 'triton 3.8.0, ptxas 12.9', search: cbf23e7ae11b8bb8, checksums: [f1fa24287ee27ea6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 65.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9870bc683a1a7914], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22ae3271b028462c, checksums: [20dcbb35302e518c]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [ae146564271c9cd7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9811e0f755b48fb3, checksums: [5ae87c22a3a5986e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [ae146564271c9cd7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9811e0f755b48fb3, checksums: [5ae87c22a3a5986e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 21.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [1645099f775b2520], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22ae3271b028462c, checksums: [0c1170b7265306ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 121.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9870bc683a1a7914], toolchain: 'triton 3.8.0, ptxas 12.9', search: 22ae3271b028462c, checksums: [20dcbb35302e518c]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e7a5c9c01c403fe7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aa24695eb8ea478, checksums: [a68d94fc3d783ea9]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [e7a5c9c01c403fe7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aa24695eb8ea478, checksums: [a68d94fc3d783ea9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [1124d7d832cdfa11], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0f1decf07bdaf1bc, checksums: [db17178ca1281d7c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 108.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d7fc9fb6ac125ee3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f080f27980138605, checksums: [8fe034617bbe6944]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [35ed6b0703b406d2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aa24695eb8ea478, checksums: [8bda8ace888f54a5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [35ed6b0703b406d2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aa24695eb8ea478, checksums: [8bda8ace888f54a5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8, maxnreg: 128}}, sources: [3356544b987ee952], toolchain: 'triton 3.8.0, ptxas 12.9', search: f080f27980138605, checksums: [27a1671694e9a29d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 212.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d7fc9fb6ac125ee3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f080f27980138605, checksums: [8fe034617bbe6944]}
