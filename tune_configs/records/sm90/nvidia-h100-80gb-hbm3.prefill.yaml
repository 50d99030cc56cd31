# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3acae1c759df1b8d, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [2011cfe1f48eab9a, 3af8511ef27cb5bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0fc046244db998fe, checksums: [8bc19338487513b8, e4c42e0b09cf9368]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2011cfe1f48eab9a, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: da0f0393bf5db591, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [2011cfe1f48eab9a, f5e70c69a49d42a8], toolchain: 'triton 3.8.0, ptxas 12.9', search: e83529c0da751f7a, checksums: [8bc19338487513b8, 72fc38a0a61183f4]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.92, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.2, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 44.61, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 72.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 66.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 54.01, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.97, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.6, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 46.3, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 75.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 70.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.18, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.16, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 48.46, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 90.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 85.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 76.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.37, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.07, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 52.05, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 103.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 95.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 91.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.8, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.03, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 129.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 119.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.2, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 20.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 62.56, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 158.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 139.33, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 148.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.87, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 211.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 176.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 205.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.29, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.62, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 91.06, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 254.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 213.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 261.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 12.73, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 35.21, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 118.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 343.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 255.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 374.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.49, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [596b5b0153de790c, b5f033b6d6d77305], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 8612f81809b96d8a]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 46.36, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [596b5b0153de790c, 444b39612c92a2d0], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 131.08, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: e845bb17749b88a7, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 403.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 323.11, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 489.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 16.72, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [596b5b0153de790c, b5f033b6d6d77305], toolchain: 'triton 3.8.0, ptxas 12.9', search: ab4a2aaf5c82155e, checksums: [021299d5b2f48fbe, 8612f81809b96d8a]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 58.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f49bb4cd738b93, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 159.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f49bb4cd738b93, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 525.59, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 457.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5a1c4f68f546c446, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4a8a6b0b3a22f747, checksums: [3d5a49a7c9670fb7, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 715.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [4122c53c3c0862f7, 23840c88f2dd48e9, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7687b951a722c55c, checksums: [fdd28e9e2856ddcf, 270b522ef8617100, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [b02ad5d29d5dec04, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ffc13546fc86ecd, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [b02ad5d29d5dec04, 8401eef3ce090972], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2bdb74358c25e1d8, checksums: [033c0fe5a9e81b99, f0c7325f1c0fce25]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [04354f55323fb9a6, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 98928311d1d999fd, checksums: [db8b76c1e3eec7c4, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [04354f55323fb9a6, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 98928311d1d999fd, checksums: [db8b76c1e3eec7c4, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.38, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d178c5fd79cebcfa, d6d20f6de0a72b69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e45d057f7bb432e, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.5, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d178c5fd79cebcfa, d6d20f6de0a72b69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e45d057f7bb432e, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 98.24, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d178c5fd79cebcfa, d6d20f6de0a72b69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e45d057f7bb432e, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 264.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [50d59cb02048a5d1, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 700a4d9879874034, checksums: [48387df132738b59, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 231.66, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [50d59cb02048a5d1, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 700a4d9879874034, checksums: [48387df132738b59, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 300.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b8d618f4869a24f, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5f959ceb3ea9d1d8, checksums: [fdd28e9e2856ddcf, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.69, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [d178c5fd79cebcfa, a9596ced0efd03cb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e45d057f7bb432e, checksums: [5ef885e8310d9b00, 69a8f9acb6a748f7]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 47.9, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d178c5fd79cebcfa, d6d20f6de0a72b69], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e45d057f7bb432e, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 144.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [50d59cb02048a5d1, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7e45d057f7bb432e, checksums: [48387df132738b59, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 424.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [50d59cb02048a5d1, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 700a4d9879874034, checksums: [48387df132738b59, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 351.72, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [50d59cb02048a5d1, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 700a4d9879874034, checksums: [48387df132738b59, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 558.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b8d618f4869a24f, 91df52020dfcf6c4, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5f959ceb3ea9d1d8, checksums: [fdd28e9e2856ddcf, ed9870be528c6081, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [00325564e2d16d84, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: a8d350163f411043, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [00325564e2d16d84, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: a8d350163f411043, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [00325564e2d16d84, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: a8d350163f411043, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [00325564e2d16d84, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: a8d350163f411043, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [00325564e2d16d84, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: a8d350163f411043, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [00325564e2d16d84, 3af8511ef27cb5bb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4e4c1ccfa322cd79, checksums: [1df5b7d4b1582f2e, e4c42e0b09cf9368]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.37, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, e654ffee75b39d53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7b1ad763cfcb5205, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.77, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, e654ffee75b39d53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7b1ad763cfcb5205, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 102.1, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, e654ffee75b39d53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7b1ad763cfcb5205, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 287.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 76757a36f81e904a, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 252.94, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 76757a36f81e904a, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 326.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [b80e0ce2d6480f78, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06302d119d919503, checksums: [fdd28e9e2856ddcf, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.83, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [655fca413b7d5505, 5303204b9f2ebae2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7b1ad763cfcb5205, checksums: [d57b8f1e26836a1b, 160ea1eb18f76a9e]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 50.1, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, e654ffee75b39d53], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7b1ad763cfcb5205, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 154.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7b1ad763cfcb5205, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 459.66, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 76757a36f81e904a, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 385.11, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 76757a36f81e904a, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 625.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [b80e0ce2d6480f78, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06302d119d919503, checksums: [fdd28e9e2856ddcf, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 16.96, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [655fca413b7d5505, 5303204b9f2ebae2], toolchain: 'triton 3.8.0, ptxas 12.9', search: fc5e525077348482, checksums: [d57b8f1e26836a1b, 160ea1eb18f76a9e]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 68.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45d7f3664ff30015, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 203.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45d7f3664ff30015, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 621.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 76757a36f81e904a, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 547.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [89a7ca769b884b0f, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 76757a36f81e904a, checksums: [1c58c7e2fd16ddef, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 910.44, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [b80e0ce2d6480f78, 994a5dd395cc4413, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 06302d119d919503, checksums: [fdd28e9e2856ddcf, d986742016430fca, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.45, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.04, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 46.71, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 85.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 76.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 65.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [8a35814a4d71cc77, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7836e442c61fc9e3, checksums: [fdd28e9e2856ddcf, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.73, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.02, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.57, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 112.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 104.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 100.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [8a35814a4d71cc77, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7836e442c61fc9e3, checksums: [fdd28e9e2856ddcf, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.36, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.14, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.39, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 171.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 151.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 165.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [8a35814a4d71cc77, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7836e442c61fc9e3, checksums: [fdd28e9e2856ddcf, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.74, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.62, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.36, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 273.94, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 234.16, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 288.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [8a35814a4d71cc77, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7836e442c61fc9e3, checksums: [fdd28e9e2856ddcf, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [655fca413b7d5505, fb3ab58a40e6184e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 143.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 91dac151d6c98444, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 438.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 371.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [45bca77822295950, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 81baf1fcdf0a7db5, checksums: [e7e602e81bd94d10, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 512.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [8a35814a4d71cc77, eb423866ff64488a, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7836e442c61fc9e3, checksums: [fdd28e9e2856ddcf, 5f5c557fb933c5a3, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 26e2d7e13a88630b, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [fe0cc241235359da, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: e9ab1dc1a3494b50, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.69, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.73, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 124.85, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 112.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 120.54, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ec2f3b8413f3f5ea, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9b001d703281dc9, checksums: [4c66fb333b003067, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.57, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.14, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 66.2, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 183.06, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 158.06, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 196.6, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ec2f3b8413f3f5ea, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9b001d703281dc9, checksums: [4c66fb333b003067, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.72, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.1, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 82.57, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 242.59, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 174.75, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 271.99, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ec2f3b8413f3f5ea, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9b001d703281dc9, checksums: [4c66fb333b003067, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 12.51, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.89, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 99.46, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 178e97e46aad828c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9d014c2d6b4b77b0, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 271.8, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 221.82, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [9a1fee25cfcf2aef, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04364d649cbca86f, checksums: [bcea5c29a7845bb7, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 344.85, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ec2f3b8413f3f5ea, fd6e1bc0239b5183, 664ff3bda908158a, fe7b9d3abf861cf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9b001d703281dc9, checksums: [4c66fb333b003067, 0dad634b6c21c694, 111c786cbd95cd28, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.29, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.39, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.49, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 52.18, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: a4544207581a3c53, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 43.6, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: a4544207581a3c53, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 23.41, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [b3273e5c12d2b143, 2e3b6323e89aeded], toolchain: 'triton 3.8.0, ptxas 12.9', search: e191cb18d6215c2a, checksums: [a72fc7e796d0e9ea, a191ec984e6992fb]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.79, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.57, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.92, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 63.03, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 55.3, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 46.62, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.93, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.92, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 42.8, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 70.77, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 62.92, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 57.5, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.95, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.48, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 43.84, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.95, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 70.29, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 68.58, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.04, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.92, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 46.28, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 94.71, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 85.57, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 87.85, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.34, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.9, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 49.61, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 113.92, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 96.84, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 111.54, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.11, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.94, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.86, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 142.78, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.11, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 149.61, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.12, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.35, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.12, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 174.5, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 145.18, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 196.86, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.79, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 82.68, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 231.22, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 175.22, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 272.0, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 11.2, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [b3273e5c12d2b143, 2e3b6323e89aeded], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, a191ec984e6992fb]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.03, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [b3273e5c12d2b143, 09efad7b8d5d612c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 93.67, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1b35b28a1e95ebcd, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 265.06, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 219.85, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [938dfa1b1a78701c, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9aaeac3ba2d2615c, checksums: [d7bf555df8014c58, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 344.16, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [20fe405e4bbd2e67, 4663506b4ab302ec, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: bc2e85a2443ed76b, checksums: [4c66fb333b003067, f49670b9c6c79f6f, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ac08246302400672, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: cf3cd6e122235e34, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd681f4fe5e01a3a, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd681f4fe5e01a3a, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd681f4fe5e01a3a, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: cd681f4fe5e01a3a, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c4a3e598d3bf0f8, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c4a3e598d3bf0f8, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c4a3e598d3bf0f8, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d67a243dcab97963, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4c4a3e598d3bf0f8, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.65, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.52, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 47.21, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 100.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 89.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [949ad661a6fda4cd, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e6ec8dcdcbe1b9, checksums: [fdd28e9e2856ddcf, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.06, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.39, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.28, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 140.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 131.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 91.23, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [949ad661a6fda4cd, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e6ec8dcdcbe1b9, checksums: [fdd28e9e2856ddcf, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.89, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.76, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 64.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 218.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 167.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 150.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [949ad661a6fda4cd, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e6ec8dcdcbe1b9, checksums: [fdd28e9e2856ddcf, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.89, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.25, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 94.66, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a61336f187b5c7ca, 2b21685e28079cba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 1f28246887e75bb8, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 333.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 242.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [3e8fe23a5c22a7f8, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 46ef0b1210252b06, checksums: [c4157cd02ef5c753, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 261.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [949ad661a6fda4cd, 5bf5294772f13693, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e6ec8dcdcbe1b9, checksums: [fdd28e9e2856ddcf, 9b5a4095f458fd5a, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4a9d8be332338197, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8369a67ee9c4514c, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4a9d8be332338197, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8369a67ee9c4514c, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4a9d8be332338197, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8369a67ee9c4514c, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4a9d8be332338197, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8369a67ee9c4514c, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, 2a003cc864122503], toolchain: 'triton 3.8.0, ptxas 12.9', search: c46c2636b164b53c, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [8ff873d4f26e3f46, bc532252c280a6a7], toolchain: 'triton 3.8.0, ptxas 12.9', search: aaac40f75878c9ab, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.35, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.34, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.42, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 52.84, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 348170402b04e07e, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 44.61, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 348170402b04e07e, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 23.66, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [a47f5d5aa6ba1c12, 736082df421ad368], toolchain: 'triton 3.8.0, ptxas 12.9', search: a0febce5153372f3, checksums: [dd1f0b1483aa411b, 2497b42602a7427b]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.85, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.97, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.86, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 64.72, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 56.74, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 45.93, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.95, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.09, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 43.25, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 74.6, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 65.35, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 57.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.01, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.49, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 44.12, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 82.09, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 73.82, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 68.86, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.02, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.76, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 46.45, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 97.77, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 90.23, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 89.45, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.72, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.13, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 50.07, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 117.65, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 102.23, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 113.82, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.27, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.03, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.56, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 151.9, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 123.1, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 153.82, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.27, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.2, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 183.02, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 153.15, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 200.05, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.76, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.33, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 82.74, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 240.77, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 176.2, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 276.84, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 11.12, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [a47f5d5aa6ba1c12, 736082df421ad368], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, 2497b42602a7427b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.15, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [a47f5d5aa6ba1c12, ac309ff62d92ce9e], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 97.83, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: e76b0b4e1b9b2711, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 276.54, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 222.55, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b293673b8c840ea, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 18d980e3332c69b3, checksums: [e2fd86063e29562a, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 355.38, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [6ee39466d0c4e8a7, 05bfbb004e0264d2, a1a5e4ffaf7e63b9, d0fb24e16784cefc], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a3de869ddf58c1, checksums: [4c66fb333b003067, 8c9fe8e49e08cbea, fcaf237f817aa95d, e92251d1846b14e1]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [37123897440354e4, 02bee48c75cb62f7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17b1a9d31d4a25e4, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.89, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [e76f247389509444, 448c2f58a3a11031], toolchain: 'triton 3.8.0, ptxas 12.9', search: 483cbf0246cb406e, checksums: [b0dc82ed797d83e0, 7d90e8878a2caeec]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.39, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f825b770a1078dbe, b8214c171b39aace], toolchain: 'triton 3.8.0, ptxas 12.9', search: 483cbf0246cb406e, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 138.83, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f825b770a1078dbe, b8214c171b39aace], toolchain: 'triton 3.8.0, ptxas 12.9', search: 483cbf0246cb406e, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 494.14, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f825b770a1078dbe, b8214c171b39aace], toolchain: 'triton 3.8.0, ptxas 12.9', search: 483cbf0246cb406e, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 406.86, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f825b770a1078dbe, b8214c171b39aace], toolchain: 'triton 3.8.0, ptxas 12.9', search: cee0c42ec90fd9fd, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 479.75, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 2}}, sources: [f825b770a1078dbe, 47e5761b82ab24b8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cee0c42ec90fd9fd, checksums: [156830ccca482ca0, a8150ca0d4cd8eb6]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd0246b7ea203dfd, cb982c3efa6212d8], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca10f04b3f62834b, checksums: [a467df49487e500f, 6a619461a2a16c0b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd0246b7ea203dfd, cb982c3efa6212d8], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca10f04b3f62834b, checksums: [a467df49487e500f, 6a619461a2a16c0b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd0246b7ea203dfd, 1cc3bd2afe2fcf80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4429e557ae7ce1a4, checksums: [a467df49487e500f, 0b8cce13ec26df12]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd0246b7ea203dfd, 1cc3bd2afe2fcf80], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4429e557ae7ce1a4, checksums: [a467df49487e500f, 0b8cce13ec26df12]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.11, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c8086c50089dc3cf, 413966e72fc900fc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [1e5277b9562360be, 507858a7df2278ac]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.28, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47097ad2c8a97130, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [3224417f2c7de24d, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 109.04, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [d442bacad4029f30, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 399.73, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [d442bacad4029f30, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 250.38, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d442bacad4029f30, 0fcafce1d1aa2f8d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebe7c236ff932878, checksums: [b481fc53b5fc8804, f31132553d9b0da5]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 249.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d442bacad4029f30, 0fcafce1d1aa2f8d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebe7c236ff932878, checksums: [b481fc53b5fc8804, f31132553d9b0da5]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 14.82, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [4d5a9e7150808fea, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [7db75bd20742583b, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.89, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [d442bacad4029f30, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 140.87, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [d442bacad4029f30, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 503.58, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [d442bacad4029f30, 18b3242355701514], toolchain: 'triton 3.8.0, ptxas 12.9', search: 137b8eacbbbf3ebb, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 419.46, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d442bacad4029f30, 0fcafce1d1aa2f8d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebe7c236ff932878, checksums: [b481fc53b5fc8804, f31132553d9b0da5]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 474.3, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d442bacad4029f30, 0fcafce1d1aa2f8d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebe7c236ff932878, checksums: [b481fc53b5fc8804, f31132553d9b0da5]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a7c2782666e29981, bff9c4a967fc8ae0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 01a97bc1acb017c8, checksums: [c7dd37f3180508c7, 6248c51302f87abc]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a7c2782666e29981, bff9c4a967fc8ae0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 01a97bc1acb017c8, checksums: [c7dd37f3180508c7, 6248c51302f87abc]}
