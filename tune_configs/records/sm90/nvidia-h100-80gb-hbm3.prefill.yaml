# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: fbc642d2030f4680, checksums: [d199fc30aac6b15a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [9100e88830e093d2, b48f2e378d217108], toolchain: 'triton 3.6.0, ptxas 12.8', search: f4865475d2bca2eb, checksums: [d199fc30aac6b15a, 01c5085c5557d54c]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9100e88830e093d2, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d77b94f3dda8124f, checksums: [d199fc30aac6b15a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [9100e88830e093d2, 854bac58e02fc21a], toolchain: 'triton 3.6.0, ptxas 12.8', search: a30eb36c16ea917b, checksums: [d199fc30aac6b15a, 25a41e766190f72d]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.18, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [12f5698f82577679, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [eaf4ed3a7b42464c, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 92.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 78.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 51.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.98, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [12f5698f82577679, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [eaf4ed3a7b42464c, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 60.45, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 120.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 101.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 74.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.56, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [12f5698f82577679, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [eaf4ed3a7b42464c, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 64.0, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 134.49, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 113.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 90.35, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.49, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [956be589f83b864b, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [716060b6058768db, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 73.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 164.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 143.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 119.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.13, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [956be589f83b864b, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [716060b6058768db, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 78.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 208.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 159.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 148.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.72, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [30db5fad52b54888, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [feb345dae81bf0d8, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 91.83, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 263.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 192.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 203.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 45.25, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [956be589f83b864b, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [716060b6058768db, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 117.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 323.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 229.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 262.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 65.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 136.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 410.72, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 256.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 371.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 67.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 152.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 478.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 329.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 488.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 161.95, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 568.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 469.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 709.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 0f8ca22014c6a846, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 6437218642f11427, checksums: [13d5aeb3583994b9, cb334f9f01b949a1, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [30db5fad52b54888, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 65cb254efcc6f20a, checksums: [feb345dae81bf0d8, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [30db5fad52b54888, 53ad2219380a4bd3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 938038d895c2c674, checksums: [feb345dae81bf0d8, 3260e669f6f473fd]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9b95f513ca76dee6, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: aa928bf92a883460, checksums: [ad608943bba4b94b, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9b95f513ca76dee6, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: aa928bf92a883460, checksums: [ad608943bba4b94b, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [9b95f513ca76dee6, b48f2e378d217108], toolchain: 'triton 3.6.0, ptxas 12.8', search: ff534529320981b3, checksums: [ad608943bba4b94b, 01c5085c5557d54c]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 44.04, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [3bcbacff4492c097, 7dd37045f42ba913], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [f255d1b6a64c6dbd, d46cc2c67cd8d91e]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 123.61, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 355.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 258.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 334.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 72.77, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [ffcc42d83cd9637e, 1146bd13118dc25b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [57abb96ebf84f23f, 35fbfc3cc1515a86]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 166.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 537.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 378.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 642.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 65.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 184.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 656.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 547.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 943.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 33b5e6a8a1255779, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 714726a8270c4a91, checksums: [13d5aeb3583994b9, 38a6c6f464f6e1a0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: eca23313f9ebdf94, checksums: [e300e9d999f62e4a, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4cb059b745ce8725, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: beaa7d2b99a737ac, checksums: [e300e9d999f62e4a, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.86, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 1146bd13118dc25b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [16733b2ef391b40f, 35fbfc3cc1515a86]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.29, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 190.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 141.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 145.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.9, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a56adc8cc59b4cb6, 7dd37045f42ba913], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [f60ee71fde109820, d46cc2c67cd8d91e]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 104.71, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 278.83, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 193.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 252.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 47.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 1146bd13118dc25b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [16733b2ef391b40f, 35fbfc3cc1515a86]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 125.73, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 377.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 231.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 348.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 60.84, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 131.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 418.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 294.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 451.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 2e349ffb5280bbf9, d27a0906579a9245, 311e8f0995d922fc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4bf43f23c0aa26dd, checksums: [13d5aeb3583994b9, a5d124f6cce85ff0, 247cd34596c8d4fb, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.6, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 60.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 33.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.35, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 88.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 75.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 50.96, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.1, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.79, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 104.84, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 85.01, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.07, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 56.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 116.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 99.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 75.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.22, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c86289882f45169e, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 143.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 100.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 69.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 175.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 130.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 123.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.44, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 79.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 228.77, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 164.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 171.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a56adc8cc59b4cb6, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [f60ee71fde109820, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.64, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a56adc8cc59b4cb6, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [f60ee71fde109820, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 100.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 271.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 188.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 219.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 46.97, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [16733b2ef391b40f, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 119.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 356.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 214.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 304.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 125.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 399.6, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 276.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 389.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 208c6f685ae714b1, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: db6108948760a276, checksums: [13d5aeb3583994b9, 9c8fcd848733b88a, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c86289882f45169e, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 98dc057ee2c1a077, checksums: [16733b2ef391b40f, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0fc02616ada1260d, checksums: [f3ecf5a977180269, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0fc02616ada1260d, checksums: [f3ecf5a977180269, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0fc02616ada1260d, checksums: [f3ecf5a977180269, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0fc02616ada1260d, checksums: [f3ecf5a977180269, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9eec26ac34f4876b, checksums: [f3ecf5a977180269, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9eec26ac34f4876b, checksums: [f3ecf5a977180269, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9eec26ac34f4876b, checksums: [f3ecf5a977180269, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c1d64387f03b31cf, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9eec26ac34f4876b, checksums: [f3ecf5a977180269, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [aa3fb8f02e6a79d0, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [0b97f638998924d9, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.29, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 114.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 98.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 64.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.89, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [aa3fb8f02e6a79d0, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [0b97f638998924d9, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 165.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 141.95, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 101.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 34.97, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [3273f27397768333, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [f4b5f79c733f2937, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 272.59, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 201.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 162.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 46.23, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [3273f27397768333, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [f4b5f79c733f2937, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 140.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 408.73, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 289.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 282.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, dbfb955895098461, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62365aa2220d3a74, checksums: [13d5aeb3583994b9, eb48c2b5d3bff895, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5f979ad239871e40, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c4e731419c38fc96, checksums: [dec60143eddd4649, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5f979ad239871e40, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c4e731419c38fc96, checksums: [dec60143eddd4649, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5f979ad239871e40, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c4e731419c38fc96, checksums: [dec60143eddd4649, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5f979ad239871e40, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: c4e731419c38fc96, checksums: [dec60143eddd4649, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, f3bec330831b65ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0f4e8a5bc2fad4e4, checksums: [87e41a5f9a7c7987, 2e66aa081a49b982]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [d7d3a073f800258f, efb2ab7ccb31535b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 116d60acb490b29d, checksums: [87e41a5f9a7c7987, 6b13ffbf10ec9225]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.88, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 59.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 33.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.36, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 87.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 74.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 48.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.92, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 104.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 83.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.01, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 56.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 119.77, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 101.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 75.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.26, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [838848a2e169b0f1, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 143.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 97.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.86, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 67.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 176.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 135.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 122.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.85, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 80.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 227.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 164.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 166.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [8e8e6404229d9f2d, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [262a11d42bfe484f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.38, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [8e8e6404229d9f2d, 2e4eff47efd38ba3], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [262a11d42bfe484f, 743cc1672ccafbe0]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 99.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 277.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 193.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 207.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 49.01, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, e6ee658ffebf6ff1], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [53e95b6b6ae78815, a381cbc6cc742ee9]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 119.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 361.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 220.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 299.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 127.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 405.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 283.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 382.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [bf0b6fe2bffa51c7, 69fba59ed108ebc9, 2532fbd96e6c0ff6, 2afd95f0e7ed70fb], toolchain: 'triton 3.6.0, ptxas 12.8', search: c1ca3e38f8498836, checksums: [13d5aeb3583994b9, 1fb73f298d132877, 16fdd3918ff56249, 77e80952347ae177]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [838848a2e169b0f1, 1287580bdb1ebb8e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 38c195ec2de8700c, checksums: [53e95b6b6ae78815, b284667cef5a4b13]}
