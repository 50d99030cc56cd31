# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.65, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.08, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 15.39, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.81, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.08, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.94, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.1, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4cbba86876e278f, checksums: [b4212f5585fb5e1b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 23.0, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.82, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.6, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4cbba86876e278f, checksums: [b4212f5585fb5e1b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.16, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.71, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cb4571339b95669], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [5f6cf7d59bb719f3]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.34, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4cbba86876e278f, checksums: [b4212f5585fb5e1b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.71, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.95, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [b4212f5585fb5e1b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.98, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4cbba86876e278f, checksums: [b4212f5585fb5e1b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 44.34, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.03, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [435face55abc0628], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [8dbef8f11a4a7c3e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.18, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 32, STRIP: 32, FOLD_K: 64, STAGES: 1, PREFETCH: 0, num_warps: 1}}, sources: [ee8069cbd62bbb37], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [e2cbfa3d68b5edab]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 58.92, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.11, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [b4212f5585fb5e1b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.58, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 76.15, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.37, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [b4212f5585fb5e1b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.1, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 106.34, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.35, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: 717132119e32eecc, checksums: [b4212f5585fb5e1b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.71, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 139.49, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 log=fp16
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.06, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [71c59ae509726991], toolchain: 'triton 3.8.0, ptxas 12.9', search: f4cbba86876e278f, checksums: [b4212f5585fb5e1b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.36, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [c25f03df0d04fcbb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [03c083040fd71b51]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 199.86, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 128, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [6f0af8895067b695], toolchain: 'triton 3.8.0, ptxas 12.9', search: 5ccd1dd766dd00be, checksums: [ac16ee8b29a44903]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.81, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.2, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.1, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.81, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.35, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.74, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [bec2071ff6f5952e]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.83, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.21, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 28.03, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.89, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.55, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.32, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.94, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.1, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [bec2071ff6f5952e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 47.85, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.12, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.12, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [bec2071ff6f5952e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 61.3, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.26, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [bec2071ff6f5952e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [bec2071ff6f5952e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 87.52, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.44, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [bec2071ff6f5952e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.23, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 113.82, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.66, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [bec2071ff6f5952e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.12, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [5b264a2b742fd055], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [156b51d1c01f1e63]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 167.2, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.21, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0e6a16dfac23b720], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [12b4b23925b3a177]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.74, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 222.08, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 log=fp16
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.01, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [6e198afdaf60501f], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea67b2053d1cd32a, checksums: [bec2071ff6f5952e]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 44.94, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 331.62, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [541a21cebeaed7d5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 964e15101034241c, checksums: [2b86174646f0d804]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=bf16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [faaf077e80e334cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea592f86b66bc699, checksums: [62a0bfe8758cd0ad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.27, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [de0271bdf5e1158c], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea592f86b66bc699, checksums: [e1ad799b169ee72d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.82, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.81, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [faaf077e80e334cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea592f86b66bc699, checksums: [62a0bfe8758cd0ad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.85, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [faaf077e80e334cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa06b6be2b002a4a, checksums: [62a0bfe8758cd0ad]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.96, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.97, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [faaf077e80e334cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea592f86b66bc699, checksums: [62a0bfe8758cd0ad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.88, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 32, STRIP: 32, FOLD_K: 64, STAGES: 1, PREFETCH: 0, num_warps: 1}}, sources: [4e715c9b5dbaa4e8], toolchain: 'triton 3.8.0, ptxas 12.9', search: fa06b6be2b002a4a, checksums: [1aa357866333ed8d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 44.02, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=bf16
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.14, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [faaf077e80e334cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea592f86b66bc699, checksums: [62a0bfe8758cd0ad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.38, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 76.09, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=bf16
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.35, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [faaf077e80e334cd], toolchain: 'triton 3.8.0, ptxas 12.9', search: ea592f86b66bc699, checksums: [62a0bfe8758cd0ad]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.96, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 140.92, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [e8f8c5824db8c6b0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 050b9b6f294c4e7d, checksums: [8ae5e2ea19f20d4b]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: b0898859146fe0d8, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.25, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [0cff88d8e49ab05e], toolchain: 'triton 3.8.0, ptxas 12.9', search: b0898859146fe0d8, checksums: [0e6b39288cd0c62c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 17.17, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.81, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: b0898859146fe0d8, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.82, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 34a50ea310dee93f, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.5, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.96, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: b0898859146fe0d8, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.08, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: 34a50ea310dee93f, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 45.07, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp16
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.13, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: b0898859146fe0d8, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.37, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 76.4, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 log=fp16
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.35, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [294459c88c88c5da], toolchain: 'triton 3.8.0, ptxas 12.9', search: b0898859146fe0d8, checksums: [f2ebaf9e415a3f8f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.04, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 140.54, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [82999fa713dd5435], toolchain: 'triton 3.8.0, ptxas 12.9', search: 4eb92b3ed65d2dd7, checksums: [300f52f9443fadea]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.08, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [76a925500e36afc3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [a0093328f8ee66c7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.55, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [76a925500e36afc3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [a0093328f8ee66c7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 21.17, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [df5bb091d3ecdc1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [7dea149e4e7ebea7]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.2, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [76a925500e36afc3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [a0093328f8ee66c7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.57, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [76a925500e36afc3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [a0093328f8ee66c7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.32, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [3d2a36f90e249357], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [ba6f3a14310e7edd]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.32, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [76a925500e36afc3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [a0093328f8ee66c7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.14, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [df5bb091d3ecdc1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [7dea149e4e7ebea7]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 61.74, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [3d2a36f90e249357], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [ba6f3a14310e7edd]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp16
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.6, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [df5bb091d3ecdc1b], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [7dea149e4e7ebea7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.58, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [3d2a36f90e249357], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [ba6f3a14310e7edd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 114.52, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [3d2a36f90e249357], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [ba6f3a14310e7edd]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp16
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.38, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [76a925500e36afc3], toolchain: 'triton 3.8.0, ptxas 12.9', search: f7fcb84a9ac3aa0b, checksums: [a0093328f8ee66c7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.11, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [3d2a36f90e249357], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [ba6f3a14310e7edd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 223.13, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [3d2a36f90e249357], toolchain: 'triton 3.8.0, ptxas 12.9', search: a628f9372ab330a1, checksums: [ba6f3a14310e7edd]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.06, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [ed45c5ff27070123], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [c84a858b47417361]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.62, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [ed45c5ff27070123], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [c84a858b47417361]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 22.06, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [adb6a5fc2b7dd375], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [2087228aff33fbf4]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.12, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [ed45c5ff27070123], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [c84a858b47417361]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.92, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [ed45c5ff27070123], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [c84a858b47417361]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 37.57, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a24ed77c1f7069cb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [fb217d08e82d4427]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.37, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [adb6a5fc2b7dd375], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [2087228aff33fbf4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.7, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [adb6a5fc2b7dd375], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [2087228aff33fbf4]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 65.3, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a24ed77c1f7069cb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [fb217d08e82d4427]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.6, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [adb6a5fc2b7dd375], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [2087228aff33fbf4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.67, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a24ed77c1f7069cb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [fb217d08e82d4427]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 120.98, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a24ed77c1f7069cb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [fb217d08e82d4427]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 log=fp32
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.41, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [ed45c5ff27070123], toolchain: 'triton 3.8.0, ptxas 12.9', search: a241fb4572367122, checksums: [c84a858b47417361]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 33.89, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a24ed77c1f7069cb], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [fb217d08e82d4427]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 234.34, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [1f4df1040fe5c334], toolchain: 'triton 3.8.0, ptxas 12.9', search: 00b1bb1cb666359b, checksums: [43ae9b0748137619]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.04, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.86, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 9.81, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.8, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.24, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 11.97, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.73, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.28, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [030eb1638776cedc], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [b47c71e7ee4bca6f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.78, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [146a1f9949723a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [c7f1e6464d36d32d]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.72, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.7, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.7, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.75, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.61, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.88, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.9, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.6, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.66, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: 9e3288f943694d56, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.83, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [63c0955f985a01a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [aeafc49b9c61a2e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.94, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 47.3, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [146a1f9949723a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [c7f1e6464d36d32d]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [146a1f9949723a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [c7f1e6464d36d32d]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.24, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.86, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 61.54, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [146a1f9949723a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [c7f1e6464d36d32d]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.49, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.08, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 87.07, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [146a1f9949723a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [c7f1e6464d36d32d]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.42, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [af5f671a511da254], toolchain: 'triton 3.8.0, ptxas 12.9', search: 886992920002efda, checksums: [6f676cf8cf0283eb]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.59, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [44abc5eb5c01b686], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [1c9c44964374a132]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 112.33, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [146a1f9949723a79], toolchain: 'triton 3.8.0, ptxas 12.9', search: d175c4147f722a09, checksums: [c7f1e6464d36d32d]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.03, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.85, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 9.68, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.76, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.21, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 12.06, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.75, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.3, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [f9510427da2dac68], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [49cb958152853bfd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 16.68, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.73, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.7, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.52, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.76, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.59, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 27.51, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.92, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.64, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.45, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 102c481150e558ac, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.85, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [0a563b9ff408ae48], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [62982b07fee8d6e4]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.84, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 47.11, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.26, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.89, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 61.9, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.49, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.92, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 87.34, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.42, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [4680eded1555fb76], toolchain: 'triton 3.8.0, ptxas 12.9', search: 613d9ff1c9e61e30, checksums: [dc8521bca4cb1d44]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.63, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [3aa7a7d3e019e6dd], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [a64d5074d33392f8]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 112.3, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1, maxnreg: 168}}, sources: [826d0bf7103f1a47], toolchain: 'triton 3.8.0, ptxas 12.9', search: 55297ecfea8a2e2e, checksums: [b8d9fecdf8f0c319]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.93, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.41, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [868117c2a47ed3c5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [1c2c8a5bfffd5a59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 10.63, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.96, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.11, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [868117c2a47ed3c5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [1c2c8a5bfffd5a59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 18.94, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [88614b1e4e2a1c32]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [868117c2a47ed3c5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [1c2c8a5bfffd5a59]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [88614b1e4e2a1c32]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.92, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [0bbbb4408e9776f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [27b534fc73966e21]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.64, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [868117c2a47ed3c5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [1c2c8a5bfffd5a59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 25.59, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.99, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.47, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 32.94, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.05, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.21, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [868117c2a47ed3c5], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [1c2c8a5bfffd5a59]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 44.3, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.08, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.66, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 56.74, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.0, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.03, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [88614b1e4e2a1c32]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 81.42, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.58, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.31, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 105.64, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.86, algorithm: ring_decode, configs: {ring_decode: {BLOCK_V: 16, STRIP: 16, FOLD_K: 128, STAGES: 1, PREFETCH: 16, num_warps: 1}}, sources: [0bbbb4408e9776f8], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [27b534fc73966e21]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 23.72, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 154.04, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.19, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [93f7e150d727d485], toolchain: 'triton 3.8.0, ptxas 12.9', search: 40f3f8bbbcf21e06, checksums: [88614b1e4e2a1c32]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 29.59, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 202.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [1554142534bf6bf6], toolchain: 'triton 3.8.0, ptxas 12.9', search: bae8ab4f839ba538, checksums: [7d01331ec5072788]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.9, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.67, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 12.49, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.93, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.18, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 20.01, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.96, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.12, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 26.81, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.93, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.43, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 34.56, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [b954e8b4c56319a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [3c3064fd6755a2c6]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.99, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.72, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 46.95, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.01, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 11.47, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 60.28, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.07, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 14.26, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [8c257988d6e1b118]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 86.19, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.23, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 17.64, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 112.11, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.05, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [678c49367a6a35b9], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [3a807881f965cc9c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 163.74, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
- variant: ring_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.33, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [00523666ae0e0459], toolchain: 'triton 3.8.0, ptxas 12.9', search: 48672ccada4be91a, checksums: [8c257988d6e1b118]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.51, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [a08161098f7f58a4], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [6aa2a823570bf2fa]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 210.6, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [678c49367a6a35b9], toolchain: 'triton 3.8.0, ptxas 12.9', search: c7fa031b588c88df, checksums: [3a807881f965cc9c]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.01, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [132bbafb5f707397], toolchain: 'triton 3.8.0, ptxas 12.9', search: 066409d22b4cc2c0, checksums: [0457138a14f1bd17]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.71, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [17fab3f68609bea2], toolchain: 'triton 3.8.0, ptxas 12.9', search: c9cbddc3d3e7bb89, checksums: [5c31f6b8fb32d405]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 43.72, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [17fab3f68609bea2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aea291948a22618, checksums: [5c31f6b8fb32d405]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=bf16
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.35, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [1cd7d439d6d704b9], toolchain: 'triton 3.8.0, ptxas 12.9', search: 066409d22b4cc2c0, checksums: [34b0978b7f155eed]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [17fab3f68609bea2], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aea291948a22618, checksums: [5c31f6b8fb32d405]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 74.19, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 128, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [de48bf13be5b6534], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8aea291948a22618, checksums: [f43f4e855f998c5b]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.05, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 32, PREFETCH: 32, STAGES: 1, FOLD_STAGES: 2, num_warps: 1}}, sources: [b6c7b7bbf58fd4c2], toolchain: 'triton 3.8.0, ptxas 12.9', search: b8a9461e0e6a8107, checksums: [13033099c53327e7]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [81380aaf008d0145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 6baa56f19c807843, checksums: [e75ef67788443333]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 43.46, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [81380aaf008d0145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d481d372ca637ee, checksums: [e75ef67788443333]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 log=fp16
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.34, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [3022adf20dcb4410], toolchain: 'triton 3.8.0, ptxas 12.9', search: b8a9461e0e6a8107, checksums: [718c1a54443f38a2]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 13.69, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [81380aaf008d0145], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d481d372ca637ee, checksums: [e75ef67788443333]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 74.4, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 128, STRIP: 32, PREFETCH: 32, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [8bdc4c6f1f075d6f], toolchain: 'triton 3.8.0, ptxas 12.9', search: 8d481d372ca637ee, checksums: [6d638db7d06cc78a]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [01e006b7ed674b50], toolchain: 'triton 3.8.0, ptxas 12.9', search: f6b0880c81dbe572, checksums: [b6d69f04efcf6c91]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.17, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [f50b89e62ff5b26b], toolchain: 'triton 3.8.0, ptxas 12.9', search: f6b0880c81dbe572, checksums: [6736b0859b8810c6]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 64.1, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 3, num_warps: 1}}, sources: [81d59a664c72e724], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7a5b09f407c30c7, checksums: [aa6abca072f4303f]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp16
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.57, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 16, STRIP: 16, PREFETCH: 16, STAGES: 1, FOLD_STAGES: 1, num_warps: 1}}, sources: [01e006b7ed674b50], toolchain: 'triton 3.8.0, ptxas 12.9', search: f6b0880c81dbe572, checksums: [b6d69f04efcf6c91]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.21, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [b8f6db48602e0ca9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7a5b09f407c30c7, checksums: [526837ed710cab04]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 116.9, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [b8f6db48602e0ca9], toolchain: 'triton 3.8.0, ptxas 12.9', search: e7a5b09f407c30c7, checksums: [526837ed710cab04]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 15
  key_heads: 15
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [5aef314f25f25fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a0cff7977a4e4c, checksums: [86c20f73f9144e2a]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 12.39, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [5aef314f25f25fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a0cff7977a4e4c, checksums: [86c20f73f9144e2a]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 67.54, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [7e74a6d638cff8a0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ff8783fa680d8e, checksums: [11f10627c850f7d3]}
- variant: ring_decode k=96 v=192 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 log=fp32
  heads: 30
  key_heads: 30
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.39, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 32, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [5aef314f25f25fa3], toolchain: 'triton 3.8.0, ptxas 12.9', search: d6a0cff7977a4e4c, checksums: [86c20f73f9144e2a]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.82, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [7e74a6d638cff8a0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ff8783fa680d8e, checksums: [11f10627c850f7d3]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 123.33, algorithm: ring_decode_streamed, configs: {ring_decode_streamed: {BLOCK_V: 64, STRIP: 16, PREFETCH: 16, STAGES: 3, FOLD_STAGES: 2, num_warps: 1}}, sources: [7e74a6d638cff8a0], toolchain: 'triton 3.8.0, ptxas 12.9', search: 57ff8783fa680d8e, checksums: [11f10627c850f7d3]}
