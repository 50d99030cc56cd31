# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 63cc974a63e9cdd3, checksums: [8bc19338487513b8, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 7fd27c5a8d6e2a3d], toolchain: 'triton 3.8.0, ptxas 12.9', search: b8fff880d675fec7, checksums: [8bc19338487513b8, e4c42e0b09cf9368]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 45030f33591d5ea8, checksums: [8bc19338487513b8, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [4b8e804d3ca9d81c, 3902fe1f2fe1d4f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 17be4ba773f06500, checksums: [8bc19338487513b8, 72fc38a0a61183f4]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.07, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.22, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 44.66, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 74.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 67.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 50.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.03, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.65, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 46.28, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.09, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 72.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 57.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.27, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 48.74, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 92.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 86.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 72.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.3, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.93, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 51.65, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 105.33, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 97.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 86.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.5, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.68, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.28, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 129.08, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.45, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 114.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.22, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.22, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 62.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 159.94, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 140.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 144.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.08, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.85, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.13, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 208.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 176.09, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 200.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.26, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.85, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 91.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 253.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 213.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 256.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 12.7, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 35.02, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 117.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 341.61, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 251.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 368.49, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.51, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [39df8e00796bebcb, 57b10a5e1ec40629], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 8612f81809b96d8a]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 45.97, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [39df8e00796bebcb, dde8b6225d3fae02], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [021299d5b2f48fbe, 3c23ffdb52730e47]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 134.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebec81e39aa5fb0c, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 406.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 322.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 485.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 16.77, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [39df8e00796bebcb, 57b10a5e1ec40629], toolchain: 'triton 3.8.0, ptxas 12.9', search: d788a85f035dd667, checksums: [021299d5b2f48fbe, 8612f81809b96d8a]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 54.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f42857d5d0aedd, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 160.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f42857d5d0aedd, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 526.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 452.79, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [884e3f5d6f05479e, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c002513d4acbb5db, checksums: [4b8aae2d445e7de5, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 709.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc55a779dd760260, f5b302c1f4f22165, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6fb7ddb00246e403, checksums: [fb725fde134f1788, 270b522ef8617100, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [96bac8d5beb6b63c, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: d18101c7a274cd08, checksums: [033c0fe5a9e81b99, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [96bac8d5beb6b63c, 67420309a485ab53], toolchain: 'triton 3.8.0, ptxas 12.9', search: b4c62432a7ae3362, checksums: [033c0fe5a9e81b99, f0c7325f1c0fce25]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [24dc400b3d621601, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 97a7c54af6c775e3, checksums: [db8b76c1e3eec7c4, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [24dc400b3d621601, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 97a7c54af6c775e3, checksums: [db8b76c1e3eec7c4, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.38, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d83b0adccf26eafe, e42e5b85b81f8b0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5b95fa92e8b892e1, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.69, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d83b0adccf26eafe, e42e5b85b81f8b0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5b95fa92e8b892e1, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 98.34, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d83b0adccf26eafe, e42e5b85b81f8b0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5b95fa92e8b892e1, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 266.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [2cab86431ece7c63, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 377254b72462b03d, checksums: [871bd37e8edb330f, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 230.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [2cab86431ece7c63, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 377254b72462b03d, checksums: [871bd37e8edb330f, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 294.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [e9582aa9edde382f, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 987d593f7760e4fc, checksums: [fb725fde134f1788, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=bf16 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.9, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [d83b0adccf26eafe, dff29b801d30ac6b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5b95fa92e8b892e1, checksums: [5ef885e8310d9b00, 69a8f9acb6a748f7]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.1, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [d83b0adccf26eafe, e42e5b85b81f8b0b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5b95fa92e8b892e1, checksums: [5ef885e8310d9b00, 446228cb66271e95]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 144.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [2cab86431ece7c63, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5b95fa92e8b892e1, checksums: [871bd37e8edb330f, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 429.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [2cab86431ece7c63, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 377254b72462b03d, checksums: [871bd37e8edb330f, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 349.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [2cab86431ece7c63, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 377254b72462b03d, checksums: [871bd37e8edb330f, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 556.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [e9582aa9edde382f, 717414caf34afbb8, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 987d593f7760e4fc, checksums: [fb725fde134f1788, ed9870be528c6081, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7060522993300eee, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e85d1117f04871, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7060522993300eee, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e85d1117f04871, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7060522993300eee, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e85d1117f04871, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7060522993300eee, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e85d1117f04871, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7060522993300eee, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2e85d1117f04871, checksums: [1df5b7d4b1582f2e, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [7060522993300eee, 7fd27c5a8d6e2a3d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2cb130de4d5bd569, checksums: [1df5b7d4b1582f2e, e4c42e0b09cf9368]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.23, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 511af501d9cd657e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54f2bbbb4fbccee8, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 511af501d9cd657e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54f2bbbb4fbccee8, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 101.44, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 511af501d9cd657e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54f2bbbb4fbccee8, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 285.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: dd310a987a3b98ad, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 249.17, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: dd310a987a3b98ad, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 322.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [00329cdd0d5e7dfb, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9874f6bb71b89233, checksums: [fb725fde134f1788, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 14.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [68d68f2c8df3ae0c, d171691983104acc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54f2bbbb4fbccee8, checksums: [d57b8f1e26836a1b, 160ea1eb18f76a9e]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 50.02, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 511af501d9cd657e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54f2bbbb4fbccee8, checksums: [d57b8f1e26836a1b, 6ab7e923db1ccdd1]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 155.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 54f2bbbb4fbccee8, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 461.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: dd310a987a3b98ad, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 386.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: dd310a987a3b98ad, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 623.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [00329cdd0d5e7dfb, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9874f6bb71b89233, checksums: [fb725fde134f1788, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 17.18, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [68d68f2c8df3ae0c, d171691983104acc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 027b047dc5921939, checksums: [d57b8f1e26836a1b, 160ea1eb18f76a9e]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 64.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: e5c6d59df5a09a81, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 205.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: e5c6d59df5a09a81, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 629.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: dd310a987a3b98ad, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 546.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [6c92343aa38727ed, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: dd310a987a3b98ad, checksums: [0f6de2c534423b2b, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 904.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [00329cdd0d5e7dfb, 4e211f873e9d95ea, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9874f6bb71b89233, checksums: [fb725fde134f1788, d986742016430fca, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.49, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.01, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 46.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 84.35, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 77.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [033d17b02be94632, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 562640555c5516cc, checksums: [fb725fde134f1788, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.75, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.98, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.78, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 112.72, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 104.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 94.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [033d17b02be94632, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 562640555c5516cc, checksums: [fb725fde134f1788, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.34, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.62, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 173.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 150.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 159.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [033d17b02be94632, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 562640555c5516cc, checksums: [fb725fde134f1788, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.6, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.72, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.88, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 276.23, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 229.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 277.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [033d17b02be94632, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 562640555c5516cc, checksums: [fb725fde134f1788, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 13.49, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.92, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [68d68f2c8df3ae0c, 24189d0e56501724], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [d57b8f1e26836a1b, e14c6a697b44ce73]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 143.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7fa9de1bc4a6d8b3, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 439.23, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 363.95, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [fc6033f9c78a9493, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a9a2e294b3180a95, checksums: [e703cac7dd88c1bf, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 504.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [033d17b02be94632, c1d0e3feefc69ed1, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 562640555c5516cc, checksums: [fb725fde134f1788, 5f5c557fb933c5a3, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ebc6355652306495, checksums: [bd8b005ace99bd38, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cd21d893347739e1, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7923eb1a4761c85e, checksums: [bd8b005ace99bd38, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.81, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.73, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.62, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 124.29, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 112.0, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 116.47, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [53507d1cfc357555, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: d49ad186fb715039, checksums: [2edc0bb44294a659, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.61, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 22.06, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 66.15, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 183.18, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 156.68, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 192.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [53507d1cfc357555, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: d49ad186fb715039, checksums: [2edc0bb44294a659, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.82, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.22, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 82.41, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 243.62, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 172.94, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 266.48, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [53507d1cfc357555, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: d49ad186fb715039, checksums: [2edc0bb44294a659, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 11.69, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [739825e9bd9eef46, a9c0bdd5ca3cc3d1], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, c879e96cfc6638b8]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 99.9, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 7a397c3d9acb996f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 30f5c8daf6fd192c, checksums: [a72fc7e796d0e9ea, aa14311760803234]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 275.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 222.14, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [833a8480d3e4d70b, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: 95c7ae9e0af2613c, checksums: [238939d31c61673d, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 338.59, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [53507d1cfc357555, 31f02ed846179035, 037c6306a0363932, 6b523949dacbaf50], toolchain: 'triton 3.8.0, ptxas 12.9', search: d49ad186fb715039, checksums: [2edc0bb44294a659, 0dad634b6c21c694, 3e0126229b047768, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.43, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.48, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.44, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 53.07, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5e9e5a56bb620b96, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 44.44, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5e9e5a56bb620b96, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 23.34, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [739825e9bd9eef46, 4521620d75111b22], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7a182297b6bd2b75, checksums: [a72fc7e796d0e9ea, a191ec984e6992fb]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.86, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.63, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.84, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 60.33, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 55.78, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 44.04, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.96, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.01, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 42.87, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 70.66, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 63.26, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 53.9, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.94, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.49, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 44.0, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 80.31, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 70.53, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 64.85, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.06, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 16.44, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 47.12, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 95.1, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 84.92, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 84.34, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.59, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.29, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 50.6, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 115.07, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 96.26, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 106.94, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.19, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 19.27, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.28, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 144.18, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 118.69, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 144.58, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.19, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.32, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.37, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 175.06, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 144.95, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 191.1, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.9, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.51, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 82.37, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 229.34, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 171.54, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 268.03, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 11.27, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [739825e9bd9eef46, 4521620d75111b22], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, a191ec984e6992fb]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.1, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [739825e9bd9eef46, 27dac27a410ae8e5], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [a72fc7e796d0e9ea, 401b162bbc7a332b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 93.29, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: be7016c1c550cd56, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 266.3, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 218.25, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [4b58e8876e248d3d, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: a2c7bdef97abac48, checksums: [20b52f9ed6c76324, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 338.91, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ab0f7239c446f705, 0341037585c49b3d, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 154488f0cdf3cdc5, checksums: [2edc0bb44294a659, f49670b9c6c79f6f, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [73c94d9d78827f42, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9163f217608c8261, checksums: [17211b07efa1491b, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f8a7c8d11b53384, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f8a7c8d11b53384, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f8a7c8d11b53384, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f8a7c8d11b53384, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8f8a7c8d11b53384, checksums: [dcac1cb4d8d71947, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0894c4740e84855d, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0894c4740e84855d, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0894c4740e84855d, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0894c4740e84855d, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [606e465a1901fe3d, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0894c4740e84855d, checksums: [dcac1cb4d8d71947, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.7, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.52, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 47.14, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 101.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 91.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 57.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b43b64cfafd26ca, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c62f3598080e03aa, checksums: [fb725fde134f1788, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.18, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.68, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.25, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 142.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 134.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 86.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b43b64cfafd26ca, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c62f3598080e03aa, checksums: [fb725fde134f1788, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.76, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.81, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 64.03, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 217.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 168.61, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 144.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b43b64cfafd26ca, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c62f3598080e03aa, checksums: [fb725fde134f1788, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 10.84, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.08, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 94.44, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 336.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 244.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 256.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b43b64cfafd26ca, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c62f3598080e03aa, checksums: [fb725fde134f1788, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 14.29, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [293c11b4b6e56a19, 3c9f485fe80fae16], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 6e0279fd8f0ee17a]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.17, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 163.95, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 168}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [293c11b4b6e56a19, 09ef7f8846463926], toolchain: 'triton 3.8.0, ptxas 12.9', search: 84c7b0fc590bc9e0, checksums: [3a7a52e9a6089722, 365791092b2955c5]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 492.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 336.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [1be8c0db6c9fdd4c, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: ca0ccc454d4deaed, checksums: [c183b085defeedab, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 487.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 4100}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_prefill: {num_warps: 8, maxnreg: 96}}, sources: [5b43b64cfafd26ca, a87ccc62f987f8b8, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: c62f3598080e03aa, checksums: [fb725fde134f1788, 9b5a4095f458fd5a, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a79c6ec4d9f6e8cc, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 08b49d8968e92ffb, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a79c6ec4d9f6e8cc, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 08b49d8968e92ffb, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a79c6ec4d9f6e8cc, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 08b49d8968e92ffb, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a79c6ec4d9f6e8cc, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 08b49d8968e92ffb, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a79c6ec4d9f6e8cc, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 08b49d8968e92ffb, checksums: [e17895f07b8801ff, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, e3a83e9c423f171c], toolchain: 'triton 3.8.0, ptxas 12.9', search: dcae1b6e1117af1f, checksums: [edd9f9aabcb873bf, 94be9a36654d6b33]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c9e15062b278815e, 97b63f023484a37e], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8178c93a36ca4716, checksums: [edd9f9aabcb873bf, 5750cf13325cf801]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.4, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.38, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 40.6, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 54.95, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0d1c41a8be27975d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 45.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0d1c41a8be27975d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 23.58, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [af8f2e9edd619fd6, 6224be94b2ff667b], toolchain: 'triton 3.8.0, ptxas 12.9', search: c5c69ee0fca1a7e5, checksums: [dd1f0b1483aa411b, 2497b42602a7427b]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.88, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 14.93, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 41.9, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 62.74, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 56.15, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 45.14, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.98, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.21, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 42.97, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 72.93, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 64.16, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 55.38, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.98, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.56, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 43.99, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 81.21, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 72.75, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 66.74, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 6.95, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 15.78, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 47.23, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 97.41, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 89.72, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 87.17, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 7.63, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 17.05, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 49.85, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 116.6, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 100.94, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 110.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.19, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 18.88, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.0, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 149.9, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 122.4, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 151.32, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 64, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 8.12, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 21.41, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.08, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 182.43, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 155.71, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 195.9, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 9.8, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.5, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 83.47, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 240.1, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 174.34, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 273.58, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 11.02, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 8, maxnreg: 168}}, sources: [af8f2e9edd619fd6, 6224be94b2ff667b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, 2497b42602a7427b]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.19, algorithm: low_latency, chunk: 32, configs: {low_latency_prepare: {num_warps: 4, maxnreg: 96}, low_latency_scan: {num_warps: 4, maxnreg: 128}}, sources: [af8f2e9edd619fd6, e7ffc8654e84ffcf], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [dd1f0b1483aa411b, b43237ac2a882d10]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 96.02, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3debddff32700671, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 276.13, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 219.37, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 32, SHARES: 1, num_warps: 8, maxnreg: 128, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [ccc58297b957f939, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3453694302ad633d, checksums: [e6bc8a60dd9aea1d, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 351.96, algorithm: hopper_gdn, chunk: 32, configs: {hopper_schedule: {BLOCK: 256, SHARES: 0, num_warps: 16, TILE_NS: 2600}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}, hopper_gdn: {PREFETCH: 0, num_warps: 8, maxnreg: 96}}, sources: [3ede4f24ba96ea0f, fbddd85ca066ff41, 090a23468569565d, 4ee5c173ca4504e6], toolchain: 'triton 3.8.0, ptxas 12.9', search: d48f600953452218, checksums: [2edc0bb44294a659, 8c9fe8e49e08cbea, bce409010407a52b, 7a85fa3e4317e0fe]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e702cf513ab3723, cac74029cb51766c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57e13334c5b42642, checksums: [4fd1d76db4f79712, 40013f97fce322a9]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [e8025d05b5bad516, 63877e6873688b32], toolchain: 'triton 3.8.0, ptxas 12.9', search: d7f34621e98b805f, checksums: [f078df11f91bdd6f, 6a619461a2a16c0b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [e8025d05b5bad516, 63877e6873688b32], toolchain: 'triton 3.8.0, ptxas 12.9', search: d7f34621e98b805f, checksums: [f078df11f91bdd6f, 6a619461a2a16c0b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [e8025d05b5bad516, 5d1f94af2c2a461c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b7291d29c0d0c43e, checksums: [f078df11f91bdd6f, 0b8cce13ec26df12]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [e8025d05b5bad516, 5d1f94af2c2a461c], toolchain: 'triton 3.8.0, ptxas 12.9', search: b7291d29c0d0c43e, checksums: [f078df11f91bdd6f, 0b8cce13ec26df12]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 14.06, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [63d512ce516a660b, 7fdd70a5cbefe4ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: ace9eae600f8fee3, checksums: [3fd48cf6d226e713, 7d90e8878a2caeec]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.3, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [98baabb3bdd1232b, 5a10fdf8e3432b58], toolchain: 'triton 3.8.0, ptxas 12.9', search: ace9eae600f8fee3, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 139.78, algorithm: segmented, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_chain: {BLOCK_V: 16, num_warps: 4}, prefill_summarise: {BLOCK_V: 64, num_warps: 4, num_stages: 3}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [07a889c43df23e1f, 4203c40ce67b57e9, 1ab5c4d3dc02f7dc, c318e39781020339], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0dad8b43eb48bf03, checksums: [befc68c5140f0723, d0237ee674cfd6ff, c3b2089e1f3bc984, 6ebae85d9141c172]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 491.22, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [98baabb3bdd1232b, 5a10fdf8e3432b58], toolchain: 'triton 3.8.0, ptxas 12.9', search: 0dad8b43eb48bf03, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 402.03, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [98baabb3bdd1232b, 5a10fdf8e3432b58], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5bea349e85b6c2a8, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 463.58, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [98baabb3bdd1232b, 5a10fdf8e3432b58], toolchain: 'triton 3.8.0, ptxas 12.9', search: 86d39ed65eb19431, checksums: [156830ccca482ca0, dd7c852701b37c7b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 11.94, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [63d512ce516a660b, 13c5da14558c6630], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fd1385a2a6578ba, checksums: [3fd48cf6d226e713, 507858a7df2278ac]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.43, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [40201c4cc06f5066, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fd1385a2a6578ba, checksums: [5f7b1afdce707584, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 100.62, algorithm: segmented, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_chain: {BLOCK_V: 16, num_warps: 4}, prefill_summarise: {BLOCK_V: 64, num_warps: 4, num_stages: 3}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [07a889c43df23e1f, fe222a3bbaf4a18e, c4940b2f3246b091, ffef61dc767ccc32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 969cca054fe6f143, checksums: [befc68c5140f0723, d0de701f05919978, c3b2089e1f3bc984, 97cbb6bbd0aaccc1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 298.3, algorithm: segmented, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_chain: {BLOCK_V: 16, num_warps: 4}, prefill_summarise: {BLOCK_V: 64, num_warps: 4, num_stages: 3}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [07a889c43df23e1f, fe222a3bbaf4a18e, c4940b2f3246b091, ffef61dc767ccc32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 969cca054fe6f143, checksums: [befc68c5140f0723, d0de701f05919978, c3b2089e1f3bc984, 97cbb6bbd0aaccc1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 247.14, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [98baabb3bdd1232b, 6039c4e6b95dbf38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f184101edefc8e, checksums: [156830ccca482ca0, f31132553d9b0da5]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 250.28, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 2}}, sources: [98baabb3bdd1232b, fcf99241400b17c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fbdec365a0dd347e, checksums: [156830ccca482ca0, ab0d331d42611a3d]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 14.16, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [63d512ce516a660b, 13c5da14558c6630], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fd1385a2a6578ba, checksums: [3fd48cf6d226e713, 507858a7df2278ac]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.47, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [98baabb3bdd1232b, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9fd1385a2a6578ba, checksums: [156830ccca482ca0, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 140.14, algorithm: segmented, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_chain: {BLOCK_V: 16, num_warps: 4}, prefill_summarise: {BLOCK_V: 64, num_warps: 4, num_stages: 3}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [07a889c43df23e1f, fe222a3bbaf4a18e, c4940b2f3246b091, ffef61dc767ccc32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 969cca054fe6f143, checksums: [befc68c5140f0723, d0de701f05919978, c3b2089e1f3bc984, 97cbb6bbd0aaccc1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 498.63, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [98baabb3bdd1232b, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 969cca054fe6f143, checksums: [156830ccca482ca0, b4aceca5b5515d97]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 412.92, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [98baabb3bdd1232b, 6039c4e6b95dbf38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77f184101edefc8e, checksums: [156830ccca482ca0, f31132553d9b0da5]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 486.82, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 2}}, sources: [98baabb3bdd1232b, fcf99241400b17c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: fbdec365a0dd347e, checksums: [156830ccca482ca0, ab0d331d42611a3d]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [07a889c43df23e1f, 3ac1580b4216614a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57bf8aee4d972f67, checksums: [befc68c5140f0723, 6248c51302f87abc]}
- variant: prefill k=96 v=192 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [07a889c43df23e1f, 3ac1580b4216614a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57bf8aee4d972f67, checksums: [befc68c5140f0723, 6248c51302f87abc]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [549e6a55623dbfa6, 63877e6873688b32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6386aa4cd397c30e, checksums: [a467df49487e500f, 6a619461a2a16c0b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [549e6a55623dbfa6, 63877e6873688b32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6386aa4cd397c30e, checksums: [a467df49487e500f, 6a619461a2a16c0b]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [549e6a55623dbfa6, 5d1f94af2c2a461c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 53edea248a4f85f9, checksums: [a467df49487e500f, 0b8cce13ec26df12]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [549e6a55623dbfa6, 5d1f94af2c2a461c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 53edea248a4f85f9, checksums: [a467df49487e500f, 0b8cce13ec26df12]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 12.24, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5b0462712b49d9ab, 13c5da14558c6630], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72a4e6f700a8683e, checksums: [f2ddcc2a9d142ee1, 507858a7df2278ac]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.32, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [e3ef39fc515920b7, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72a4e6f700a8683e, checksums: [3224417f2c7de24d, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 103.24, algorithm: segmented, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_chain: {BLOCK_V: 16, num_warps: 4}, prefill_summarise: {BLOCK_V: 64, num_warps: 4, num_stages: 3}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [75b8542b44dead1b, fe222a3bbaf4a18e, c4940b2f3246b091, ffef61dc767ccc32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2611df3c4f7fa55f, checksums: [c7dd37f3180508c7, d0de701f05919978, c3b2089e1f3bc984, 97cbb6bbd0aaccc1]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 302.02, algorithm: segmented, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_chain: {BLOCK_V: 16, num_warps: 4}, prefill_summarise: {BLOCK_V: 64, num_warps: 4, num_stages: 3}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [75b8542b44dead1b, fe222a3bbaf4a18e, c4940b2f3246b091, ffef61dc767ccc32], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2611df3c4f7fa55f, checksums: [c7dd37f3180508c7, d0de701f05919978, c3b2089e1f3bc984, 97cbb6bbd0aaccc1]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 251.58, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94d5511da8c8c49a, 6039c4e6b95dbf38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 98376f2078543a49, checksums: [b481fc53b5fc8804, f31132553d9b0da5]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 254.78, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 2}}, sources: [94d5511da8c8c49a, fcf99241400b17c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a01380c796af3fcb, checksums: [b481fc53b5fc8804, ab0d331d42611a3d]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 64, origin: measured, microseconds: 14.19, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 2, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5b0462712b49d9ab, 13c5da14558c6630], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72a4e6f700a8683e, checksums: [f2ddcc2a9d142ee1, 507858a7df2278ac]}
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.87, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [94d5511da8c8c49a, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 72a4e6f700a8683e, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 141.67, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [94d5511da8c8c49a, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2611df3c4f7fa55f, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 504.62, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [94d5511da8c8c49a, 4e84f8bc3d6e4f49], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2611df3c4f7fa55f, checksums: [b481fc53b5fc8804, b4aceca5b5515d97]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 416.81, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [94d5511da8c8c49a, 6039c4e6b95dbf38], toolchain: 'triton 3.8.0, ptxas 12.9', search: 98376f2078543a49, checksums: [b481fc53b5fc8804, f31132553d9b0da5]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 488.69, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 2}}, sources: [94d5511da8c8c49a, fcf99241400b17c3], toolchain: 'triton 3.8.0, ptxas 12.9', search: a01380c796af3fcb, checksums: [b481fc53b5fc8804, ab0d331d42611a3d]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [75b8542b44dead1b, 3ac1580b4216614a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d70626ff2b8f8a7, checksums: [c7dd37f3180508c7, 6248c51302f87abc]}
- variant: prefill k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [75b8542b44dead1b, 3ac1580b4216614a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6d70626ff2b8f8a7, checksums: [c7dd37f3180508c7, 6248c51302f87abc]}
