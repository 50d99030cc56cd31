# Written by kda-aot build. A plan with no time was only checked.
format: 1
target: sm90
gpu: NVIDIA H100 80GB HBM3
buckets:
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [0fb19a5979e3c6a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: 5df24b31a6ceaab4, checksums: [5963c11993372ba1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=any state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [44bbf3ad88b2372e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 45ca3441ef45ffbc, checksums: [17cb00e6589998bd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 4.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 13.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d9b7118dea0409ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [6d72ec61cc0dccfd]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.11, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [2a80abdd22402476], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [56742046f5df2717]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [2a80abdd22402476], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [56742046f5df2717]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [8c077dae97b171a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [3a14009e5bb42945]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 59.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [2a80abdd22402476], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [56742046f5df2717]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d9b7118dea0409ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [6d72ec61cc0dccfd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 84.7, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [2a80abdd22402476], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [56742046f5df2717]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.19, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.6, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 8.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 25.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d9b7118dea0409ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [6d72ec61cc0dccfd]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.08, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [8c077dae97b171a1], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [3a14009e5bb42945]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 33.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [2a80abdd22402476], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [56742046f5df2717]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 205.46, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=bf16 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [1160dd877ffc3aaf], toolchain: 'triton 3.6.0, ptxas 12.8', search: 589c942037309118, checksums: [62d84adfbd32962f]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.98, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d9b7118dea0409ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [6d72ec61cc0dccfd]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 46.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [2a80abdd22402476], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [56742046f5df2717]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 305.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [4321a566cde02969], toolchain: 'triton 3.6.0, ptxas 12.8', search: f9bdbc1a8f98a2ff, checksums: [f5fb4bf0098ebd81]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 3
  key_heads: 3
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 6.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 22.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 6
  key_heads: 6
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 7.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [d7e7ead96c37cfec], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [ea913235dabe3aa5]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 12
  key_heads: 12
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [3421b3967e65169c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [296cf802935bbe9d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.73, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [3421b3967e65169c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [296cf802935bbe9d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 24
  key_heads: 24
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 151.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [f0b8af12313512da], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [a12e7be72fd54839]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [d7e7ead96c37cfec], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [ea913235dabe3aa5]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8, maxnreg: 128}}, sources: [f0b8af12313512da], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [a12e7be72fd54839]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 204.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [3421b3967e65169c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [296cf802935bbe9d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 48
  key_heads: 48
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 41.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 295.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [2d9b8461220ab0ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [79170516568799b1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 64
  key_heads: 64
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 16.69, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [3421b3967e65169c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [296cf802935bbe9d]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 55.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 391.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [2d9b8461220ab0ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [79170516568799b1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk state=fp32 width=4
  heads: 96
  key_heads: 96
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [81a12beb5fd351ed], toolchain: 'triton 3.6.0, ptxas 12.8', search: c042b7c6ded396b5, checksums: [7e0f79dcb7599677]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.02, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [d66b35eabd28981e], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [8e42a405c8b64991]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 80.63, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [3421b3967e65169c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [296cf802935bbe9d]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 589.9, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [2d9b8461220ab0ae], toolchain: 'triton 3.6.0, ptxas 12.8', search: 76740f0b01653ca4, checksums: [79170516568799b1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8507c32a5f940b48], toolchain: 'triton 3.6.0, ptxas 12.8', search: daaf9bbbada75926, checksums: [91002e24e7ac1aef]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8507c32a5f940b48], toolchain: 'triton 3.6.0, ptxas 12.8', search: daaf9bbbada75926, checksums: [91002e24e7ac1aef]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8507c32a5f940b48], toolchain: 'triton 3.6.0, ptxas 12.8', search: daaf9bbbada75926, checksums: [91002e24e7ac1aef]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [8507c32a5f940b48], toolchain: 'triton 3.6.0, ptxas 12.8', search: daaf9bbbada75926, checksums: [91002e24e7ac1aef]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d29ffad98b21d21], toolchain: 'triton 3.6.0, ptxas 12.8', search: c9e12830c62fe3db, checksums: [6a4c2435631d260b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d29ffad98b21d21], toolchain: 'triton 3.6.0, ptxas 12.8', search: c9e12830c62fe3db, checksums: [6a4c2435631d260b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d29ffad98b21d21], toolchain: 'triton 3.6.0, ptxas 12.8', search: c9e12830c62fe3db, checksums: [6a4c2435631d260b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=any state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [7d29ffad98b21d21], toolchain: 'triton 3.6.0, ptxas 12.8', search: c9e12830c62fe3db, checksums: [6a4c2435631d260b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [bfd397e1ac403436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 610012499e771695, checksums: [526f6c842dfb59d0]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 32.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [bfd397e1ac403436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 610012499e771695, checksums: [526f6c842dfb59d0]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.21, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.01, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.53, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [bfd397e1ac403436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 610012499e771695, checksums: [526f6c842dfb59d0]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 58.18, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [bfd397e1ac403436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 610012499e771695, checksums: [526f6c842dfb59d0]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=bf16 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.48, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [5f704eb480215a15], toolchain: 'triton 3.6.0, ptxas 12.8', search: 2b4bae322e41fd65, checksums: [c674019d5a07dc4b]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 18.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [bfd397e1ac403436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 610012499e771695, checksums: [526f6c842dfb59d0]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 107.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [bfd397e1ac403436], toolchain: 'triton 3.6.0, ptxas 12.8', search: 610012499e771695, checksums: [526f6c842dfb59d0]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.51, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [89413d75be183b0d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f1e1a7797b44d9b1, checksums: [d534593090c34a8e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.62, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [c3911314aafac986], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [1dcf8f83cc8a0e6c]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.44, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [402a0af30a848715], toolchain: 'triton 3.6.0, ptxas 12.8', search: f1e1a7797b44d9b1, checksums: [43d6fa3041790e0e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.3, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [89413d75be183b0d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f1e1a7797b44d9b1, checksums: [d534593090c34a8e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 102.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 4}}, sources: [63b71bcd28502112], toolchain: 'triton 3.6.0, ptxas 12.8', search: f1e1a7797b44d9b1, checksums: [d4da203de32ca338]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=bf16 layout=vk state=fp32 width=4
  heads: 32
  key_heads: 32
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 5.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [18a997e4d944fd13], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [f863faa297874e3a]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 16}}, sources: [c3911314aafac986], toolchain: 'triton 3.6.0, ptxas 12.8', search: ea47de81944b366f, checksums: [1dcf8f83cc8a0e6c]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 31.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [89413d75be183b0d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f1e1a7797b44d9b1, checksums: [d534593090c34a8e]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 198.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [89413d75be183b0d], toolchain: 'triton 3.6.0, ptxas 12.8', search: f1e1a7797b44d9b1, checksums: [d534593090c34a8e]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [c28e2aec2ec1da33], toolchain: 'triton 3.6.0, ptxas 12.8', search: d08aa370affa296b, checksums: [8a2f4df5ef4e5df1]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=any state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 16, tokens: 16, origin: default, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 8}}, sources: [56b599930cf74a88], toolchain: 'triton 3.6.0, ptxas 12.8', search: 79cc3d39bb880471, checksums: [8d8b6158f0165acb]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 6.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 18.99, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.07, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 35.93, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.86, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 5.94, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 33.61, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [6ff7eaa6f6499957], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [9453a4fcb4eaa26d]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 50.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 65.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.32, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 7.97, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 10.8, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 63.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 3.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 4.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 9.96, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 60.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 1, num_warps: 4, maxnreg: 168}}, sources: [9bbdf58af7c1d168], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [e71e748a848fc564]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 11.64, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 15.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 92.41, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.91, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 15.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 20.13, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 118.39, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 7.5, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 9.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 19.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 116.52, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 10.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 13.17, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 28.03, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 173.0, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=bf16 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 14.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [de56e37b9ceacde4], toolchain: 'triton 3.6.0, ptxas 12.8', search: af6d91e3926fe2dc, checksums: [d5d2d1e3eec56512]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 36.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 226.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [21bb6d9688ae1fce], toolchain: 'triton 3.6.0, ptxas 12.8', search: b670afa1b8d63cdf, checksums: [edbda78a6000356b]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 2
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [ad49926a8c5fb25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [b6ecf29f74f7da46]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.26, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 31.05, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 6
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 2
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.42, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 57.92, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 8
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 5.23, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 8.78, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 54.83, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 12
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.47, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 84.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.43, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: nearest, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 112.06, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [ad49926a8c5fb25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [b6ecf29f74f7da46]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 8.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 10.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.67, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.38, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 16
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 4.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 6.27, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 16.24, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 0, num_warps: 4}}, sources: [ad49926a8c5fb25c], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [b6ecf29f74f7da46]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 104.45, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 24
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 12.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 14.76, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 24.49, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 156.37, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 8
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 16.95, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 19.66, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 32.14, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 206.31, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 32
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 9.04, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 12.1, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 30.33, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 203.2, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 48
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 13.34, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 17.65, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 44.74, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 304.82, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
- variant: fused_decode k=128 v=128 dtype=bf16 gate=softplus g=per_head layout=vk state=fp32 width=4
  heads: 64
  key_heads: 16
  plans:
  - {sequences: 1, tokens: 1, origin: measured, microseconds: 17.71, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 4, tokens: 4, origin: measured, microseconds: 23.16, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 128, PREFETCH: 1, num_warps: 8}}, sources: [92faf918e1fb0866], toolchain: 'triton 3.6.0, ptxas 12.8', search: 899f11f04c1f8e21, checksums: [a216580e7a8bc187]}
  - {sequences: 16, tokens: 16, origin: measured, microseconds: 57.12, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
  - {sequences: 128, tokens: 128, origin: measured, microseconds: 404.4, algorithm: fused_decode, configs: {fused_decode: {BLOCK_V: 32, PREFETCH: 0, num_warps: 4, maxnreg: 168}}, sources: [51b38d76c313c686], toolchain: 'triton 3.6.0, ptxas 12.8', search: 20db842329bd8e55, checksums: [82da00778fdcf8ec]}
