# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [9bb9d8aa151a2779], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0e0f5c36c3cd797, checksums: [13423cfc12cde7fc]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c1588a037231110e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c38975672def29, checksums: [684c076da4b999cb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 12.89, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 3.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [fe095337679afa08], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3af961fd52460a60], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3af961fd52460a60], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [a9052106a7d56dec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [8a0b4bdc2613f878]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3af961fd52460a60], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [ca72fcea777bb365]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [a9052106a7d56dec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [8a0b4bdc2613f878]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.88, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 83.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [d6b50cda706026c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [41d0ce7cd3ca8caa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [d6b50cda706026c6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [41d0ce7cd3ca8caa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 108.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.25, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [a9052106a7d56dec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [8a0b4bdc2613f878]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 23.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3af961fd52460a60], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.56, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [a9052106a7d56dec], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [8a0b4bdc2613f878]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3af961fd52460a60], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 209.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [fe095337679afa08], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [cebf3ffe587586af]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d9671d0dbdedb30a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72c59326151e203c, checksums: [80c03f7a7bcd341e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 44.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3af961fd52460a60], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [ca72fcea777bb365]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 305.89, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1bd95b318f8cecf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 64861be43061cb60, checksums: [48806ac73e1130aa]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.87, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 21.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [46b835d45d284e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [f16007c3d979643c]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [f16007c3d979643c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 100.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [f16007c3d979643c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 145.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [46b835d45d284e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 29.6, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 194.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [f16007c3d979643c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 40.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 289.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [f16007c3d979643c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 16.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [f16007c3d979643c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 53.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 380.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [46b835d45d284e03], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [afa80f1ac115f149]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [8ba7af1103da3ead], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1adf752856d19bcf, checksums: [070381e2e7aa24d4]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 21.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 76.84, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [725547603f439a2a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [66068707d13b8f12]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 578.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [67001f399f7ae140], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4652fc3decc3079e, checksums: [f16007c3d979643c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [2a1e2a0e7165323e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 29a79e2b2e6ca16d, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [2a1e2a0e7165323e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 29a79e2b2e6ca16d, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [2a1e2a0e7165323e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 29a79e2b2e6ca16d, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [2a1e2a0e7165323e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 29a79e2b2e6ca16d, checksums: [ec6439fe76af600e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [1fa2509f8ef5d5af], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5e848de628120eed, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [1fa2509f8ef5d5af], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5e848de628120eed, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [1fa2509f8ef5d5af], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5e848de628120eed, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [1fa2509f8ef5d5af], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5e848de628120eed, checksums: [b65ff062fed21cff]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.74, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [abdbbb596996158b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17f7a44b075fc717, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [abdbbb596996158b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17f7a44b075fc717, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [145a42cf5fd979aa], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17f7a44b075fc717, checksums: [9d45a071a515ac9f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 56.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [abdbbb596996158b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17f7a44b075fc717, checksums: [f868e52464508e5d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d27e28493bce519b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a83d797f62923761, checksums: [fc6aede0ea0ae7ca]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [abdbbb596996158b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17f7a44b075fc717, checksums: [f868e52464508e5d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [54ac2205f32fbf87], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17f7a44b075fc717, checksums: [21ea4118e04daa44]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f0a01f75c7515eb0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c61a62e9b5d69c7, checksums: [af6e9730fbb20ba2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 52.72, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f0a01f75c7515eb0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c61a62e9b5d69c7, checksums: [af6e9730fbb20ba2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.59, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [a64ba0098d3d6651], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c61a62e9b5d69c7, checksums: [12253e4f86ff0914]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 99.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [698527cb26a5a744], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c61a62e9b5d69c7, checksums: [4f854391cc9c2048]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [02ce1c7c8b468251], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ec252306dd358b0, checksums: [319dccb471fb1143]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 29.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f0a01f75c7515eb0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c61a62e9b5d69c7, checksums: [af6e9730fbb20ba2]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 195.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 8, maxnreg: 128, RUN_BYTES: 256}}, sources: [cc23b4d0f9f6cfa5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9c61a62e9b5d69c7, checksums: [c5aaba3ba9cf4eea]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [192f368b3f332908], toolchain: 'triton 3.8.0, ptxas 12.9', search: 006fa029a96d9d3b, checksums: [442fece32ba5a037]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [637be99e98033603], toolchain: 'triton 3.8.0, ptxas 12.9', search: 117af2f5057f5128, checksums: [6063d2d96d944440]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.29, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.77, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.28, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 30.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [bcb29d7ab819eecc], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [ea7e719350c885f2]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 42.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.15, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 80.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.59, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 103.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 154.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [32c4ca0256acc4ac]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [4b476055cb7515b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: f8d5a016b3ac71fe, checksums: [bf8c1a0f198959da]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 201.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [6b322a38dcfa1f87], toolchain: 'triton 3.8.0, ptxas 12.9', search: fe8b3654a5917db6, checksums: [32c4ca0256acc4ac]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 29.74, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [7c88f4367bb2a5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 15.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 55.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [7c88f4367bb2a5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.89, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 53.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 11.75, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 83.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [b685c6d12afd30f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 15.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 108.56, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [b685c6d12afd30f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [7c88f4367bb2a5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.09, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 155.56, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 18.85, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.22, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 29.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 202.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [7c88f4367bb2a5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [7152f3d5d616ad2c]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 43.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [7c88f4367bb2a5cf], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [7152f3d5d616ad2c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 308.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [b685c6d12afd30f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.81, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 22.36, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [d63794600f18c4ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3af4e9cfea57fb58, checksums: [81b2e864fc1d39ee]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.68, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [e640aee6c5b78ab2], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [cc7653a8d85c4b41]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 408.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [b685c6d12afd30f1], toolchain: 'triton 3.8.0, ptxas 12.9', search: bf1ed7d752d8688c, checksums: [b33b87074e3ba5f9]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [4f6d380cf76e1c54], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7d70e8a63d22bef, checksums: [ad1219abbe4d9227]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [4f6d380cf76e1c54], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7d70e8a63d22bef, checksums: [ad1219abbe4d9227]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [40d3ab7334431ab8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3be77d8a90163aed, checksums: [a4db3fa7c7a081d5]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [40d3ab7334431ab8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3be77d8a90163aed, checksums: [a4db3fa7c7a081d5]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [e1f4fdeb502925a1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 993ff5a78c5af312, checksums: [5ae87c22a3a5986e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [e1f4fdeb502925a1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 993ff5a78c5af312, checksums: [5ae87c22a3a5986e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [03ad880245d5d666], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d5ede6a6a6472d4, checksums: [0c1170b7265306ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 67.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [2df4fb44cc26df81], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d5ede6a6a6472d4, checksums: [20dcbb35302e518c]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [e1f4fdeb502925a1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 993ff5a78c5af312, checksums: [5ae87c22a3a5986e]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [e1f4fdeb502925a1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 993ff5a78c5af312, checksums: [5ae87c22a3a5986e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 21.55, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4}}, sources: [03ad880245d5d666], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d5ede6a6a6472d4, checksums: [0c1170b7265306ab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 120.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [2df4fb44cc26df81], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d5ede6a6a6472d4, checksums: [20dcbb35302e518c]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [850ceda7ab978415], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ed93dc4154fe1f7, checksums: [8bda8ace888f54a5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [850ceda7ab978415], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ed93dc4154fe1f7, checksums: [8bda8ace888f54a5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [211c31d02a9a2689], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8786bad66f161141, checksums: [db17178ca1281d7c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 110.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [31840540062b85d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8786bad66f161141, checksums: [8fe034617bbe6944]}
- variant: fused_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [850ceda7ab978415], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ed93dc4154fe1f7, checksums: [8bda8ace888f54a5]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.54, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 8}}, sources: [850ceda7ab978415], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4ed93dc4154fe1f7, checksums: [8bda8ace888f54a5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8, maxnreg: 128}}, sources: [8b260a4dd4718284], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8786bad66f161141, checksums: [27a1671694e9a29d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 212.58, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [31840540062b85d4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8786bad66f161141, checksums: [8fe034617bbe6944]}
