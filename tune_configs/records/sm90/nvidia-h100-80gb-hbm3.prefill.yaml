# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 87a8cdb7303fe9db}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [5189ac47886c0082, 02d4c3c2be00b86f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 57319c20efa2c1d0}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [5189ac47886c0082, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 11016cd4be480405}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [5189ac47886c0082, d491a122da4064ab], toolchain: 'triton 3.6.0, ptxas 12.8', search: 103696e1be5dacf4}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.18, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ce29c4245b1f6299, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 58.75, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 92.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 78.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 51.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.98, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [ce29c4245b1f6299, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 60.45, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 120.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 101.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 74.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.56, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [ce29c4245b1f6299, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 64.0, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 134.49, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 113.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 90.35, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 30.49, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [945efc44930c6f4d, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 73.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 164.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 143.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 119.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.13, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [945efc44930c6f4d, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 78.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 208.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 159.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 148.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.72, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [44929635b1ca5053, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 91.83, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 263.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 192.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 203.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 45.25, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [945efc44930c6f4d, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 117.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 323.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 229.76, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 262.41, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 65.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 136.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 410.72, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 256.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 371.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 67.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 152.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 478.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 329.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 488.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 161.95, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 568.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 469.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 709.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, fab6e429ce88dc11, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 7b2796672a81a0bf}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [44929635b1ca5053, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 8044b901783436f5}
- variant: prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [44929635b1ca5053, a69b545b0b634807], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4af117654500f6b4}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [10f5872c5bea483a, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 80f32b5caeb7a842}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [10f5872c5bea483a, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 80f32b5caeb7a842}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=any history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 128, num_warps: 8, num_stages: 3}}, sources: [10f5872c5bea483a, 02d4c3c2be00b86f], toolchain: 'triton 3.6.0, ptxas 12.8', search: d5324e1b5fb362b0}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 44.04, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [4c4c954a2d4723a9, e27aec39d05d4534], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 123.61, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 355.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 258.38, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 334.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 72.77, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [4a172123ba8fe528, a00d85868849b9eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 166.31, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 537.36, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 378.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 642.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=fp32 layout=kv history=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 65.3, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 184.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 656.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 547.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 943.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, eabbf1dd19105a9d, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: e8c55872c72b0bba}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f780d5aeab45d532}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [15a807fdffeb4044, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 376587f1b067aa83}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.86, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, a00d85868849b9eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.29, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 190.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 141.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 145.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.9, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [0a000982826451a1, e27aec39d05d4534], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 104.71, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 278.83, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 193.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 252.25, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 47.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, a00d85868849b9eb], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 125.73, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 377.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 231.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 348.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=kv history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 60.84, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 131.18, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 418.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 294.4, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 451.06, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 895ddb04e57f3324, 853d23034df3fa03, ff678b09da2c822c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 62cc4cd2c9a47591}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.6, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.51, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 60.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 33.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.35, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 88.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 75.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 50.96, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.1, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.79, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 104.84, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 85.01, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.62, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 26.07, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 56.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 116.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 99.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 75.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.22, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [c90e4eda1d704e5c, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 143.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 100.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 69.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 175.88, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 130.54, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 123.8, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 32.44, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 79.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 228.77, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 164.97, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 171.9, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [0a000982826451a1, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 38.64, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [0a000982826451a1, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 100.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 271.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 188.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 219.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 46.97, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 119.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 356.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 214.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 304.52, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.42, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 125.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 399.6, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 276.55, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 389.63, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, f28e6f40c3d3db37, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 04641449617ba7d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=log g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [c90e4eda1d704e5c, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 0c708f1844c25233}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f5a560ca6dfef49}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f5a560ca6dfef49}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f5a560ca6dfef49}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2f5a560ca6dfef49}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1c4a4732e388375e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1c4a4732e388375e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1c4a4732e388375e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [978736d0c03e1c9c, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 1c4a4732e388375e}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.41, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [f881b821b9aefe83, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.29, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 114.74, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 98.07, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 64.64, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 29.89, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 8}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [f881b821b9aefe83, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 76.46, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 165.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 141.95, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 101.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 34.97, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [589bdd77bbd5c7be, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 95.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 272.59, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 201.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 162.92, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 46.23, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [589bdd77bbd5c7be, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 140.1, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 408.73, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 289.19, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 282.32, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, 66b71f8c95187cd7, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: f49f29159e266cae}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a71fd284dbe522fd, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: c40de9eb1a4c7cfb}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a71fd284dbe522fd, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: c40de9eb1a4c7cfb}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a71fd284dbe522fd, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: c40de9eb1a4c7cfb}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk history=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [a71fd284dbe522fd, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: c40de9eb1a4c7cfb}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 15dd2d3061a1cd1d], toolchain: 'triton 3.6.0, ptxas 12.8', search: fcd6d2f0bb2efb22}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [6a347f135086c1df, 6ee30c54f61b72d5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03d22d807642f1fd}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 24.88, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 53.93, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 78.5, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 59.65, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 33.24, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.36, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 54.99, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 87.12, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 74.26, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 48.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 25.92, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 55.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 104.89, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 83.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 60.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 27.01, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 56.87, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 119.77, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 101.68, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 75.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 28.26, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [bd994e47139cf33e, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 65.57, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 143.78, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 119.7, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 97.15, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 31.86, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 67.58, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 176.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 135.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 122.39, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 33.85, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 80.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 227.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 164.05, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 166.2, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 512, origin: nearest, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [718cc47f5363a273, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: nearest, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 37.38, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 128}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 4}}, sources: [718cc47f5363a273, 72e3ddbd33697ce6], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 99.67, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 277.37, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 193.04, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 207.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 49.01, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, f65c4b522116588b], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 119.82, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 361.13, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 220.91, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 299.14, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=0
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, microseconds: 57.98, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 2048, origin: measured, microseconds: 127.85, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 1, tokens: 8192, origin: measured, microseconds: 405.22, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 6, tokens: 8192, origin: measured, microseconds: 283.69, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
  - {sequences: 64, tokens: 8192, origin: measured, microseconds: 382.34, algorithm: hopper, chunk: 32, configs: {hopper_schedule: {num_warps: 16}, hopper_prefill: {num_warps: 8, maxnreg: 96}, hopper_chain: {BLOCK_V: 32, num_warps: 4}, hopper_correct: {num_warps: 4}}, sources: [0b69e43f42476b2c, ae19aeb62722b4a4, e5e01d30c0e316c2, 799481ec532e8cb5], toolchain: 'triton 3.6.0, ptxas 12.8', search: 4fcd56f85fe50a10}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
- variant: prefill k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk history=1
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 8192, origin: default, algorithm: portable, chunk: 32, configs: {prefill_prepare: {num_warps: 4, maxnreg: 168}, prefill_scan: {BLOCK_V: 64, num_warps: 4, num_stages: 3}}, sources: [bd994e47139cf33e, ca408736cf43575f], toolchain: 'triton 3.6.0, ptxas 12.8', search: 03097e899bbf84d6}
