# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.96, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 10.01, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 20.3, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [c5d8dcc15f187efa], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [92ad7a1b13e6a927]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.93, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 10.32, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 30.09, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [c5d8dcc15f187efa], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [92ad7a1b13e6a927]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.89, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 12.28, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9f9ed19b2c5bf53f], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [aa75fc406bd950c3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 31.13, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.21, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 12.54, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9f9ed19b2c5bf53f], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [aa75fc406bd950c3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 33.62, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.84, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.54, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9f9ed19b2c5bf53f], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [aa75fc406bd950c3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 56.9, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [73cc5ada18e34038], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [e19516f7a8588675]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.7, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 18.88, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [c5d8dcc15f187efa], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [92ad7a1b13e6a927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 64.91, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.11, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 20.17, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [c5d8dcc15f187efa], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [92ad7a1b13e6a927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.9, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.09, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 29.8, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [c5d8dcc15f187efa], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [92ad7a1b13e6a927]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 123.92, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.44, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 31.55, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 181.07, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.27, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [4b49bb12a356ca84], toolchain: 'triton 3.8.0, ptxas 12.9', search: bcf58385e87bfe73, checksums: [b9d729bc26054bd5]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 33.8, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 240.09, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp32
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 12.32, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9f9ed19b2c5bf53f], toolchain: 'triton 3.8.0, ptxas 12.9', search: c0881d9e0c1433a3, checksums: [aa75fc406bd950c3]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 57.33, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [73cc5ada18e34038], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [e19516f7a8588675]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 356.27, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [a5b2852158dae5ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 49bfc085b7f9f996, checksums: [fb1052107096b75b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.57, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.33, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 28.01, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [7860018253f3ad6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [f1bec3b135eb8fb0]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.71, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.74, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 38.24, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [7860018253f3ad6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [f1bec3b135eb8fb0]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.73, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 14.51, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [3a56ba1b2564482d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [2be957d065654814]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 41.34, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.04, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 15.17, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [3a56ba1b2564482d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [2be957d065654814]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 56.88, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e372b70861f3cac7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [64c9d39d23891176]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.66, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 17.07, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [3a56ba1b2564482d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [2be957d065654814]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 80.01, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.64, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 20.83, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [0a9b3d45efd0f9ba], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [bbaa17882a8fad65]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 105.58, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [f5d33bd7e23eef73], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [724fae563de14463]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.01, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 27.97, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [7860018253f3ad6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [f1bec3b135eb8fb0]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 149.73, algorithm: ring_verify_paired, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}, ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [7860018253f3ad6c, e372b70861f3cac7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [f1bec3b135eb8fb0, 64c9d39d23891176]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.92, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 38.04, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [7860018253f3ad6c], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [f1bec3b135eb8fb0]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 195.78, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 12.19, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 41.56, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 279.78, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.83, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [00d997f6d89ce32a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 810752ab2e463c65, checksums: [32817aa5b97afcd6]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 57.96, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e372b70861f3cac7], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [64c9d39d23891176]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 368.9, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp32
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 14.81, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [3a56ba1b2564482d], toolchain: 'triton 3.8.0, ptxas 12.9', search: 199f77987d45972a, checksums: [2be957d065654814]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 80.66, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 548.25, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [4138b0ad861ce864], toolchain: 'triton 3.8.0, ptxas 12.9', search: 51f5354ec4748d8f, checksums: [04b7e5bb0faef6e7]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.02, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [c34e95fde8e964f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2b1b7e595a85eb4c, checksums: [73f644ad1ad2c738]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.26, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [c34e95fde8e964f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2b1b7e595a85eb4c, checksums: [73f644ad1ad2c738]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 30.4, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [0271041c8fc15cc2], toolchain: 'triton 3.8.0, ptxas 12.9', search: fbaf8b8fa31e5a06, checksums: [83bba7bbb3a916f3]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.27, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [c34e95fde8e964f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2b1b7e595a85eb4c, checksums: [73f644ad1ad2c738]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.64, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [25d1ddc901abb178], toolchain: 'triton 3.8.0, ptxas 12.9', search: fbaf8b8fa31e5a06, checksums: [7023587e9d02d615]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 34.04, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [ef9b17c25976977f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 596a16ff610b0647, checksums: [98f497d5e819878f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.74, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [c34e95fde8e964f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2b1b7e595a85eb4c, checksums: [73f644ad1ad2c738]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 19.16, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [0271041c8fc15cc2], toolchain: 'triton 3.8.0, ptxas 12.9', search: fbaf8b8fa31e5a06, checksums: [83bba7bbb3a916f3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 66.02, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [ef9b17c25976977f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 596a16ff610b0647, checksums: [98f497d5e819878f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp32
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.13, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [c34e95fde8e964f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2b1b7e595a85eb4c, checksums: [73f644ad1ad2c738]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 30.21, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [0271041c8fc15cc2], toolchain: 'triton 3.8.0, ptxas 12.9', search: fbaf8b8fa31e5a06, checksums: [83bba7bbb3a916f3]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 125.38, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [ef9b17c25976977f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 596a16ff610b0647, checksums: [98f497d5e819878f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp32
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.34, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [c34e95fde8e964f3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 2b1b7e595a85eb4c, checksums: [73f644ad1ad2c738]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 34.07, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [ef9b17c25976977f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 596a16ff610b0647, checksums: [98f497d5e819878f]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 242.3, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [ef9b17c25976977f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 596a16ff610b0647, checksums: [98f497d5e819878f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.35, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [3daf052c069cecbc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04f0b2733f33a316, checksums: [aa3c87e81344a187]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 12.61, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [3daf052c069cecbc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04f0b2733f33a316, checksums: [aa3c87e81344a187]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 38.11, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [5b93a277afedb128], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1236b2608d5bf84, checksums: [6652b55c052606ce]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.76, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [3daf052c069cecbc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04f0b2733f33a316, checksums: [aa3c87e81344a187]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 16.25, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [417de5a3f0f3aa41], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1236b2608d5bf84, checksums: [2164ca363049596b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 57.56, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [916e6366a7d5e8ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f2f7685b9360fb7, checksums: [e26fe79c20e8b3dd]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.43, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [3daf052c069cecbc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04f0b2733f33a316, checksums: [aa3c87e81344a187]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 21.73, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [356d7993b55a18a3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1236b2608d5bf84, checksums: [abac99cd21604eb1]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 108.2, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [f15c82dc6eb15cb0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f2f7685b9360fb7, checksums: [473aa66c5a82db28]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.97, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [3daf052c069cecbc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04f0b2733f33a316, checksums: [aa3c87e81344a187]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 38.38, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [5b93a277afedb128], toolchain: 'triton 3.8.0, ptxas 12.9', search: f1236b2608d5bf84, checksums: [6652b55c052606ce]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 199.06, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [30b4412a67462d3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f2f7685b9360fb7, checksums: [1daaeed4f2d92ada]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 12.66, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [3daf052c069cecbc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 04f0b2733f33a316, checksums: [aa3c87e81344a187]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 57.74, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [916e6366a7d5e8ef], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f2f7685b9360fb7, checksums: [e26fe79c20e8b3dd]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 373.1, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [30b4412a67462d3f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 3f2f7685b9360fb7, checksums: [1daaeed4f2d92ada]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 7.8, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.21, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 14.18, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.75, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.96, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 26.52, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.8, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.28, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [18b83d16796fc0af]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 22.05, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [18b83d16796fc0af]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [18b83d16796fc0af]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.9, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [18b83d16796fc0af]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.73, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [18b83d16796fc0af]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [18b83d16796fc0af]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [18b83d16796fc0af]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 26.19, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 8.84, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 12.39, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [241f62783f49f4db], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [18b83d16796fc0af]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 42.69, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.35, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.97, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 52.34, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.7, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 17.94, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [f7a8aedb55ae56e3], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [35c7b9368d974c24]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 73.64, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.64, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 25.99, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [de32e831c938d2cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 850e4e541b769877, checksums: [a0382641c58323eb]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 97.93, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.24, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 22.74, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 139.9, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.9, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [f2617189e4c8f033], toolchain: 'triton 3.8.0, ptxas 12.9', search: f923b0355355f47b, checksums: [cb4258f8fb6cf828]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 26.34, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 184.67, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [210302e0f1bcf530], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8ee8d3b15912335c, checksums: [82f4be8f986ff43a]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.1, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 9.87, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 18.6, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.18, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 11.1, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 34.43, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.11, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 13.39, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [13426d9315bb8ca4], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [a409b5edcea77d94]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 35.81, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [13426d9315bb8ca4], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [a409b5edcea77d94]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e361fee03d0fb07f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [ccd71170533ab07f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.35, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 14.38, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [13426d9315bb8ca4], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [a409b5edcea77d94]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e361fee03d0fb07f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [ccd71170533ab07f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [13426d9315bb8ca4], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [a409b5edcea77d94]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 55.33, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 64, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e361fee03d0fb07f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [ccd71170533ab07f]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.21, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 16.1, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [13426d9315bb8ca4], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [a409b5edcea77d94]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 68.87, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.94, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 18.47, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 93.74, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.41, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 25.08, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [4f1238adba13893c], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [e2d847021838b120]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 131.83, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 4, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: nearest, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
  - {sequences: 128, tokens: 512, origin: nearest, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [32ebaa6e9ce39503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [31f4d3b4d4ccf543]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.37, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 33.84, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [dbee30a414b8ebf8], toolchain: 'triton 3.8.0, ptxas 12.9', search: cc1c35d29f959a8a, checksums: [609f0977ad59ea1b]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 173.35, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [32ebaa6e9ce39503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [31f4d3b4d4ccf543]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.52, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 36.19, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 248.1, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [32ebaa6e9ce39503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [31f4d3b4d4ccf543]}
- variant: ring_verify k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 11.19, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [e7a0f3f299c9ac1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8b20946df5ae15cb, checksums: [b11de6d49825a359]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 55.28, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [e792862c2cee60de], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [dcaef705fa21c7b6]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 327.21, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [32ebaa6e9ce39503], toolchain: 'triton 3.8.0, ptxas 12.9', search: 77345409ce1a885f, checksums: [31f4d3b4d4ccf543]}
- variant: ring_verify k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.36, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [8eeca920be0d6d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: a4993aff3b0138a4, checksums: [28da772250239c28]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 21.23, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [a963fc0ea82bcd67], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5624ad6df73baae8, checksums: [1c7be55d94d22292]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 75.1, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [d6d5053669ace096], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7a1753dd7459d1a6, checksums: [6f84613f0e7046c4]}
- variant: ring_verify k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 9.82, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [8eeca920be0d6d20], toolchain: 'triton 3.8.0, ptxas 12.9', search: a4993aff3b0138a4, checksums: [28da772250239c28]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 38.9, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [3967c76f710361b4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5624ad6df73baae8, checksums: [e29d4249024e0ff8]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 142.26, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 32, STAGES: 4, FOLD_STAGES: 3, num_warps: 1}}, sources: [d6d5053669ace096], toolchain: 'triton 3.8.0, ptxas 12.9', search: 7a1753dd7459d1a6, checksums: [6f84613f0e7046c4]}
- variant: ring_verify k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.01, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [30cfaa76824eab7d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ddbc14a31aab1a45, checksums: [476b610e23ae0ade]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 26.19, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [1ca1ede63007ca15], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7ca2ff576ac63f3, checksums: [913aa6965a6bec87]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 115.52, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [1fca61b30694154a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 157dc7b3d763c4db, checksums: [2abe5e84ea906da2]}
- variant: ring_verify k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=bf16
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 4, origin: measured, microseconds: 10.88, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 64, FOLD_K: 128, TOKENS: 4, PREFETCH: 1, num_warps: 4}}, sources: [30cfaa76824eab7d], toolchain: 'triton 3.8.0, ptxas 12.9', search: ddbc14a31aab1a45, checksums: [476b610e23ae0ade]}
  - {sequences: 16, tokens: 64, origin: measured, microseconds: 46.91, algorithm: ring_verify, configs: {ring_verify: {BLOCK_V: 128, FOLD_K: 64, TOKENS: 4, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [2e6087e7ae9499c1], toolchain: 'triton 3.8.0, ptxas 12.9', search: a7ca2ff576ac63f3, checksums: [829c7d7ef105cd64]}
  - {sequences: 128, tokens: 512, origin: measured, microseconds: 223.01, algorithm: ring_verify_streamed, configs: {ring_verify_streamed: {BLOCK_V: 128, STRIP: 16, TOKENS: 4, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [1fca61b30694154a], toolchain: 'triton 3.8.0, ptxas 12.9', search: 157dc7b3d763c4db, checksums: [2abe5e84ea906da2]}
