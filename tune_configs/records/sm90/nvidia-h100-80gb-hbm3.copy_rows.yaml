# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: copy_rows aligned=0
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=0
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: default, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 512, num_warps: 4}}, sources: [b1169bb2a897584b], toolchain: 'triton 3.6.0, ptxas 12.8', search: d1d2a57884d932dd, checksums: [37416d272497f53f]}
- variant: copy_rows aligned=1
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 2.81, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.42, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 3.79, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.37, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 4.8, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 6.08, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 8.18, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 10.26, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 13.62, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 19.46, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 2048, num_warps: 4}}, sources: [842d96c0fde0cbba], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [ceb6be4ac7df8ec4]}
- variant: copy_rows aligned=1
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 25.94, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [37eaeae156cb4872], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [6b94596b3ea16734]}
- variant: copy_rows aligned=1
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 8, tokens: 8, origin: measured, microseconds: 36.86, algorithm: copy_rows, configs: {copy_rows: {BLOCK: 4096, num_warps: 4}}, sources: [37eaeae156cb4872], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2714a1cecec2e356, checksums: [6b94596b3ea16734]}
