# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f131de20dfc288dc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [72ddee4f6c4780cf, 20dc19108741c34e], toolchain: 'triton 3.6.0, ptxas 12.8', search: d98ad581c8a8ffef}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [72ddee4f6c4780cf, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 83346d36e797a2cc}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [72ddee4f6c4780cf, cefdeb7bb57f9e1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 524cc2c7bdea9c75}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.24, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [e7908e7e760afd04, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 93.48, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 81.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 53.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.88, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [e7908e7e760afd04, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 59.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 121.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 102.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 77.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.62, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [e7908e7e760afd04, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 62.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 135.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 117.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 95.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.8, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9e1577adaf8946d5, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 75.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 165.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 144.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 122.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.42, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [e7908e7e760afd04, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 82.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 210.01, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 165.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 155.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.49, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [9e1577adaf8946d5, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 269.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 194.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 210.29, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 50.11, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [e7908e7e760afd04, b2fcfbf660c7ffe5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 119.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 328.43, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 236.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 267.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 68.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 144.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 426.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 266.09, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 392.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 70.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 160.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 500.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 337.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 503.29, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 60.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 164.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 581.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 485.09, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 738.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, f634a8850c655da9, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 28537c53c4f2896e}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [9e1577adaf8946d5, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: f58b6e5710fcbd5a}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [9e1577adaf8946d5, c740866b6bf2317b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9f548c0ce491abd9}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7b60b9d850fd993c, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9c00a040f3e71bb0}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [7b60b9d850fd993c, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9c00a040f3e71bb0}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [7b60b9d850fd993c, 20dc19108741c34e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62b428f00322da2a}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 44.29, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [cc88632146ba1591, 3b1e460e2e566dbd], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 129.28, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 359.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 261.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 337.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 72.33, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [4437b562f6a55382, 27addbbcf38a1b81], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 173.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 536.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 388.33, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 728.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 67.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 192.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 656.96, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 549.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 953.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 9a03c27cfecc2def, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: acef51fbd4efcb74}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 851d085fc25c440c}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a16222d98de492ad, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 43dd139f5961785b}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.83, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 05d4f374ff59a485], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 78.33, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 190.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 141.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 149.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.74, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2b0fe6cf8dc23004, 3b1e460e2e566dbd], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 105.77, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 287.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 200.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 253.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 46.49, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 05d4f374ff59a485], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 126.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 375.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 230.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 352.71, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 61.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 131.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 418.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 300.47, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 457.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 7827403b181e2e98, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea5f2218a53830bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.87, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 77.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 59.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 33.87, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2b0fe6cf8dc23004, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.21, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.17, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 88.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 75.94, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 50.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.79, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.17, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 105.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 85.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 63.02, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.72, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 119.79, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 100.83, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 77.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.84, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [47390aff90eb8db9, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 63.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 144.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 121.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 101.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.48, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 68.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 179.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 132.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 127.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.75, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 80.77, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 226.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 162.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 170.49, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2b0fe6cf8dc23004, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.78, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [2b0fe6cf8dc23004, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 99.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 274.09, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 191.84, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 222.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 47.37, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 120.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 361.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 218.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 308.94, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 58.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 126.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 406.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 283.11, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 396.16, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, c285683c0772d097, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 592233d0d8b85758}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [47390aff90eb8db9, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 06070d8949db74bb}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5c1b8bf1d9b36aef}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5c1b8bf1d9b36aef}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5c1b8bf1d9b36aef}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5c1b8bf1d9b36aef}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92a6be1da88ae5ba}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92a6be1da88ae5ba}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92a6be1da88ae5ba}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [1518adc6dd1f90c1, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: 92a6be1da88ae5ba}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.75, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c7afad716af0e6d8, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 64.53, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 115.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 98.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 63.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.29, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [503ede3d6fccb156, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 75.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 164.11, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 144.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 100.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 34.99, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c7afad716af0e6d8, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.81, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 269.86, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 197.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 163.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 47.08, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c7afad716af0e6d8, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 142.28, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 402.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 288.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 284.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, cf0e48d15d352eff, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 9b25c5e5820ad46d}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ed6f3ab8ba5adcc4, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4cab987423513fa7}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ed6f3ab8ba5adcc4, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4cab987423513fa7}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ed6f3ab8ba5adcc4, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4cab987423513fa7}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ed6f3ab8ba5adcc4, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4cab987423513fa7}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, 6af95ccef9f424f6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 61f9945e9b8e772c}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [54198c8f08adcaa5, e6f6d5ff0713ec33], toolchain: 'triton 3.6.0, ptxas 12.8', search: da5f9c4a879abeb6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.67, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 60.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 33.54, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ef23749502186070, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.84, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 88.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 76.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 51.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.39, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 106.21, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 86.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 64.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.5, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.86, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 120.01, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 100.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 78.27, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.77, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [52995621afaa2994, 3891e59404322c78], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 64.28, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 144.86, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 121.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 100.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.74, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 70.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 181.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 135.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 126.56, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.73, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 81.09, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 229.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 163.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 168.66, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ef23749502186070, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.86, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ef23749502186070, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 101.16, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 277.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 194.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 218.44, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 48.63, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 1f4d69d65ba32388], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 121.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 363.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 223.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 303.73, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 59.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 126.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 409.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 286.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 387.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 8}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [777860d0aae12c6c, 676020261db44541, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b49b46dcf3f1a33}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [52995621afaa2994, 492bf1577b96a9cc], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4039a0dbcfcac8a5}
