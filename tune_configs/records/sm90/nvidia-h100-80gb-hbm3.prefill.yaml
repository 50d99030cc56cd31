# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: b788d3593c6e099d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [f70c2bd19acbb5d5, 76ea971534d8dd8a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6c4c1a4bc2235e6e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f70c2bd19acbb5d5, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e351b8e3e8dc7a79}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [f70c2bd19acbb5d5, 315a2c2355c6fe05], toolchain: 'triton 3.6.0, ptxas 12.8', search: b16a24a91e9ad3f1}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.96, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [0b519af2233723ef, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 60.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 94.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 80.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 54.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.08, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [0b519af2233723ef, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 60.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 120.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 100.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 76.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.85, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [e302903cb1d87112, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 63.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 135.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 118.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 91.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.65, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [0b519af2233723ef, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 74.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 164.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 143.49, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 121.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 36.24, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 81.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 211.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 161.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 153.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.72, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 270.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 200.23, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 210.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.49, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [443f7adbe310489a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 121.79, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 329.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 246.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 269.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 70.86, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 141.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 430.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 267.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 384.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 71.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 155.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 494.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 343.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 504.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 61.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 167.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 592.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 497.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 734.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, acef2acbb2107f7c, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: b8a223f2d4130b3d}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [443f7adbe310489a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2cb65781579262ce}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [443f7adbe310489a, 47ab0f860adae7de], toolchain: 'triton 3.6.0, ptxas 12.8', search: 332f8efb671851ac}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fc0ed80cf930017f, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01ec3683297354a0}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fc0ed80cf930017f, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: 01ec3683297354a0}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [fc0ed80cf930017f, 76ea971534d8dd8a], toolchain: 'triton 3.6.0, ptxas 12.8', search: 668244022cfa60b4}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 45.06, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96b8db4025347be9, 9266f30168cc29fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 131.83, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 372.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 267.94, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 340.08, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 72.7, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [6d1c6f0ba59d2533, 4b632087a652de11], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 173.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 557.86, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 396.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 658.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 70.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 195.73, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 699.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 579.44, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 969.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 9fc0517b09a12d10, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: a0e08c15258d85ca}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f7dcbf6616b9395f}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3a14c91efc3e31e9, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c8b30ddb0636e10}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.69, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 4b632087a652de11], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 77.28, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 185.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 139.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 142.28, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.23, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c28dbdfafd665f72, 4b632087a652de11], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 102.66, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 284.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 197.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 229.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 50.74, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 4b632087a652de11], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 123.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 372.35, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 228.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 318.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 59.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 131.86, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 419.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 292.59, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 404.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, cbfed415e2beaebd, f40fdd266a89870e, 78401dbd446513ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6a6a1dc7da7c688b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.67, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 52.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 77.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 59.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 32.9, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b531a921fffcf823, ce3e8fde0e67139e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.75, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.61, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 86.45, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 74.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 49.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.48, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 104.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 84.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 61.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.57, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.66, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 119.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 99.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 75.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.81, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c9b4ca189da4885a, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 62.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 143.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 120.11, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 96.33, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.03, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 68.95, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 176.35, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 132.44, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 121.01, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 35.93, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c28dbdfafd665f72, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 81.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 225.59, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 160.48, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 161.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c28dbdfafd665f72, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.0, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c28dbdfafd665f72, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 96.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 273.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 190.28, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 208.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 50.82, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9c2cdbca8fceff7f, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 116.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 354.03, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 215.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 292.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 56.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 123.61, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 398.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 277.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 370.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, ccb6b1958a8585ba, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 424ed373836d62ef}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9b4ca189da4885a, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f46386ddb55f629}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f05f7f31949131de}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f05f7f31949131de}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f05f7f31949131de}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: f05f7f31949131de}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e386deca268d9733}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e386deca268d9733}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e386deca268d9733}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b50f7624e2c49aae, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: e386deca268d9733}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.05, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [25afecec8aa92b86, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 66.03, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 114.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 97.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 65.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.56, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [23f00adb798b0d85, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.03, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 162.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 148.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 101.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 35.49, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [25afecec8aa92b86, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 94.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 260.17, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 199.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 165.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.43, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [25afecec8aa92b86, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 140.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 404.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 289.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 289.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 5d335c28cb54a4ef, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5b4ea9f0aa62fd7d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [60fcd08c59748834, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 97cc9aa081c02272}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [60fcd08c59748834, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 97cc9aa081c02272}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [60fcd08c59748834, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 97cc9aa081c02272}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [60fcd08c59748834, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: 97cc9aa081c02272}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, b6d20a32c530e4a8], toolchain: 'triton 3.6.0, ptxas 12.8', search: fb514af3834b21dd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bf44e364bc01ea25, ce61e4498ff6a1fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8b2a0fd791179db2}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.37, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 77.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 59.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 30.69, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [40fe04effb7e0371, ce3e8fde0e67139e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.51, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 86.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 74.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 49.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.23, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.17, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 104.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 84.35, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 62.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9b4e9ec894aa9490, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.28, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9b4e9ec894aa9490, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 120.11, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 99.71, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 75.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9b4e9ec894aa9490, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.76, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 62.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 142.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 96.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.92, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 69.6, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 176.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 133.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 120.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [cbbd9a3d2d8f9b7e, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 36.39, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ca7be488a83e0870, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 80.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 225.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 162.23, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 163.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ca7be488a83e0870, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.46, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ca7be488a83e0870, e2f34333aa53d7e4], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 99.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 273.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 190.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 210.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 51.42, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [ca7be488a83e0870, 81e850c15b0efd45], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 119.53, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 355.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 216.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 292.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.96, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 124.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 399.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 281.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 374.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [29bb6800cf563c50, 52f7a75085cbc14e, 0f7ce02f1bd28b5a, 56ac5bf9c1bf0b2e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 3a9b9f0ab458b4e1}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94a4037cd73a9f1f, 79372a8d15a3ab64], toolchain: 'triton 3.6.0, ptxas 12.8', search: e554564a7294318e}
