# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd563ae95e8a06c0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154c0ac7201474f3, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8c198c4f34e65bff], toolchain: 'triton 3.8.0, ptxas 12.9', search: 735c150846f3fd86, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [a28efeab06b6ae51], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [055c07a8c3665030], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [a28efeab06b6ae51], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [055c07a8c3665030], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 3.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128}}, sources: [a5d0301fbbab164b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [848f148c810f45cc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 24.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 31.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [055c07a8c3665030], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [e39451f72e483a31], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [48806ac73e1130aa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 44.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [055c07a8c3665030], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [695a723152d5e145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [cebf3ffe587586af]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [e39451f72e483a31], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 82.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [e39451f72e483a31], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [a28efeab06b6ae51], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [e39451f72e483a31], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [e39451f72e483a31], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [48806ac73e1130aa]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 158.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [695a723152d5e145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [2645a5476fde7110], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [0d8fea5bd4173e19]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [695a723152d5e145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [cebf3ffe587586af]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 208.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [695a723152d5e145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9f0d58bb29164002], toolchain: 'triton 3.8.0, ptxas 12.9', search: bbb7f1244240657b, checksums: [f66eefc784ebb295]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0772a441f93344ef, checksums: [ca72fcea777bb365]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 44.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a45c8bf2c68811], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 308.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [695a723152d5e145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b6d201f44c0f33e, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 21.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 28.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 39.86, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 52.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 75.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [1c56a0492bb7cbe0], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [3e7b5fcd05162d0b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [afa80f1ac115f149]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [637d7c09fc3a2811], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [f16007c3d979643c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 147.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [afa80f1ac115f149]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 192.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [1c56a0492bb7cbe0], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [3e7b5fcd05162d0b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.35, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [66068707d13b8f12]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 40.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 287.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [1c56a0492bb7cbe0], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [3e7b5fcd05162d0b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [afa80f1ac115f149]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 53.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 386.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [87831c57eae994bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [c234a8ca0d0013cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e40719ec001a03a, checksums: [5d3b332c03b9c6fd]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 21.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6b0a7c58a56f9756, checksums: [66068707d13b8f12]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 77.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e5e5e4a3e3c302c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 578.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [b0be16d6d77dc4fe], toolchain: 'triton 3.8.0, ptxas 12.9', search: df3a1366c97b2368, checksums: [4b62a28c44bde7b6]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd072c0cefaf3bce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bb98fbee9013e7c, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd072c0cefaf3bce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bb98fbee9013e7c, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd072c0cefaf3bce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bb98fbee9013e7c, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd072c0cefaf3bce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bb98fbee9013e7c, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [bd072c0cefaf3bce], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bb98fbee9013e7c, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e7d07cdf17d6586e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a49d02587eba66d4, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e7d07cdf17d6586e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a49d02587eba66d4, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e7d07cdf17d6586e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a49d02587eba66d4, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e7d07cdf17d6586e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a49d02587eba66d4, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e7d07cdf17d6586e], toolchain: 'triton 3.8.0, ptxas 12.9', search: a49d02587eba66d4, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [eb74fe1c520e5f8a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [2dffead34267c4a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9da34ea942e14f5c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [abe766d9de34bacc]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [2dffead34267c4a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [eb74fe1c520e5f8a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [60ba705536b92bd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: a1fffdef4ac2412b, checksums: [6c7c9ad25df9afbc]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 56.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [2dffead34267c4a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9da34ea942e14f5c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [abe766d9de34bacc]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [2dffead34267c4a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [f868e52464508e5d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 106.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [48a7e01f0b96e6e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [21ea4118e04daa44]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [e79e26d9544c1ce4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2e0a86c34a840b26, checksums: [4e62e431a0234154]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [60ba705536b92bd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: a1fffdef4ac2412b, checksums: [6c7c9ad25df9afbc]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [2dffead34267c4a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [f868e52464508e5d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 204.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [48a7e01f0b96e6e1], toolchain: 'triton 3.8.0, ptxas 12.9', search: ac0a2bc1c3e364de, checksums: [21ea4118e04daa44]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 28.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [d53933728e377293], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 53.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [ad1561d8a9442c75], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [af6e9730fbb20ba2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [d53933728e377293], toolchain: 'triton 3.8.0, ptxas 12.9', search: f6e958e6c9d6ca7f, checksums: [c5aaba3ba9cf4eea]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [af37f981b1652620], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [7db8077495b8c30f]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [d53933728e377293], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [c5aaba3ba9cf4eea]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 195.57, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [d53933728e377293], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [b7b6723fcbaa509a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f374c065aebd4d0, checksums: [58ceaac0f0f62c54]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [d53933728e377293], toolchain: 'triton 3.8.0, ptxas 12.9', search: f6e958e6c9d6ca7f, checksums: [c5aaba3ba9cf4eea]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 53.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [ad1561d8a9442c75], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [af6e9730fbb20ba2]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 386.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [d53933728e377293], toolchain: 'triton 3.8.0, ptxas 12.9', search: 446a4d4071db7542, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [b2bbf6cd54fbd90a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 736a13414855b807, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [e9790b43d6a31c90], toolchain: 'triton 3.8.0, ptxas 12.9', search: 227d9977070338f6, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [bd9ac6c3049d3b2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [b795a3a1da461777]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 7.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [eb3f665240e3a81c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [bd9ac6c3049d3b2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [b795a3a1da461777]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 23.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [bd9ac6c3049d3b2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [b795a3a1da461777]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [bd9ac6c3049d3b2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [b795a3a1da461777]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [aa36db5413e50a41], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [ea7e719350c885f2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 42.59, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [bd9ac6c3049d3b2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [b795a3a1da461777]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 80.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [a34c5df281c64561], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [bd9ac6c3049d3b2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [b795a3a1da461777]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [eb3f665240e3a81c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 154.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [54881b3599cdcbd9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 489af15393b4bc13, checksums: [eb3f665240e3a81c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 535241da68ece87c, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 200.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [9158e940992a9a7b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1d4f373396274746, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.86, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.6, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 43.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 56.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [a08a5bc08474302c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 53.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 83.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c18e22e7fea05136], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 108.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c18e22e7fea05136], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.28, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [a08a5bc08474302c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 23.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 16.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.88, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 29.59, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c18e22e7fea05136], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 43.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 308.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c18e22e7fea05136], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 15.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [446b31cdb6c604f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [f0382d77d9d457f1]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 22.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [230aeb5d8828541a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6c978c72620b1fbd, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6840e1db25294ce5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6ee0610ac95e39ba, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 409.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [c18e22e7fea05136], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5aeaeaedf3a84b3d, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3cfda16196994a7d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 70e69030715ba00a, checksums: [ad1219abbe4d9227]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [3cfda16196994a7d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 70e69030715ba00a, checksums: [ad1219abbe4d9227]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [845813d923bdf0d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: db1eb6f2bd748b97, checksums: [a4db3fa7c7a081d5]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [845813d923bdf0d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: db1eb6f2bd748b97, checksums: [a4db3fa7c7a081d5]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8, DEPENDENT_LAUNCH: 2}}, sources: [a81618c4b2bdc3ed], toolchain: 'triton 3.8.0, ptxas 12.9', search: 69c03cd207693c54, checksums: [1e7180dd83cf2161]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.79, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [bced2de61557db86], toolchain: 'triton 3.8.0, ptxas 12.9', search: 69c03cd207693c54, checksums: [5ae87c22a3a5986e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4}}, sources: [72eb0d65d783ec49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a91cf7898ff0a0a, checksums: [f1fa24287ee27ea6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 65.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [c3a241c7241e7656], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1df7351acb5a9fca, checksums: [20dcbb35302e518c]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [bced2de61557db86], toolchain: 'triton 3.8.0, ptxas 12.9', search: 69c03cd207693c54, checksums: [5ae87c22a3a5986e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [bced2de61557db86], toolchain: 'triton 3.8.0, ptxas 12.9', search: 69c03cd207693c54, checksums: [5ae87c22a3a5986e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 21.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [75abfc2eb488a938], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1df7351acb5a9fca, checksums: [0c1170b7265306ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 121.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [c3a241c7241e7656], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1df7351acb5a9fca, checksums: [20dcbb35302e518c]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9840394b12e041a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 221ffdcbac370b39, checksums: [a68d94fc3d783ea9]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, DEPENDENT_LAUNCH: 2}}, sources: [9840394b12e041a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 221ffdcbac370b39, checksums: [a68d94fc3d783ea9]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [fe132c6023d46938], toolchain: 'triton 3.8.0, ptxas 12.9', search: 83effdd8094463b8, checksums: [db17178ca1281d7c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 108.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e12013e0cfa3ceb6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e9263d385483a74, checksums: [8fe034617bbe6944]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [823645a06a81a4dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 221ffdcbac370b39, checksums: [8bda8ace888f54a5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [823645a06a81a4dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 221ffdcbac370b39, checksums: [8bda8ace888f54a5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8, maxnreg: 128}}, sources: [9d9d3e413b8b1ef1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e9263d385483a74, checksums: [27a1671694e9a29d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 212.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e12013e0cfa3ceb6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e9263d385483a74, checksums: [8fe034617bbe6944]}
