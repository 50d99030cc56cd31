# Written by kda-aot build. Serving reads index.json, which is derived from this file.
format: 1
target: gfx942
buckets:
- variant: chunk_indices
  heads: 1
  key_heads: 1
  plans:
  - {sequences: 8, tokens: 8192, origin: default, ran: false, algorithm: chunk_indices, configs: {chunk_indices: {BLOCK_R: 32, BLOCK_N: 256, num_warps: 4}}, sources: [5172014eb0551728]}
- variant: prefill k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk history=0
  heads: 4
  key_heads: 2
  chunk: 16
  plans:
  - {sequences: 1, tokens: 512, origin: measured, ran: true, microseconds: 20.25, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: [79debd409d023dcd, c55d507d1d0e8382], gpu: Sample GPU, toolchain: triton 3.8.0, search: '0000000000000000'}
  - {sequences: 1, tokens: 2048, origin: outdated, ran: true, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: [79debd409d023dcd, c55d507d1d0e8382], gpu: Sample GPU}
  - {sequences: 1, tokens: 8192, origin: outdated, ran: true, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: [79debd409d023dcd, c55d507d1d0e8382], gpu: Sample GPU}
  - {sequences: 6, tokens: 8192, origin: outdated, ran: true, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: [79debd409d023dcd, c55d507d1d0e8382], gpu: Sample GPU}
  - {sequences: 64, tokens: 8192, origin: outdated, ran: true, algorithm: portable, chunk: 16, configs: {prefill_prepare: {num_warps: 4}, prefill_scan: {BLOCK_V: 32, num_warps: 4, num_stages: 1}}, sources: [79debd409d023dcd, c55d507d1d0e8382], gpu: Sample GPU}
binaries:
  5172014eb0551728:
    file: chunk_indices-85e58d98491d5744.hsaco
    size: 16248
    sha256: 85e58d98491d5744fec195cfec0c5e092fd4ee1afa7ecc8d6cd8272fac36b52f
    symbol: chunk_indices
    threads: 256
    shared_bytes: 128
    scratch_bytes: 0
    source_hash: 5172014eb05517283d307369be9c0f0e7f941c609010c1102ed8a6aa85a7403c
    toolchain: triton 3.8.0
    parameters: starts.ptr:*i32 starts.row:i32 starts.column:i32 out.ptr:*i32 out.row:i32 out.column:i32 sequences:i32 row_count:i32 chunk:i32 unused_chunk:i32
  79debd409d023dcd:
    file: prefill_prepare-be57954b3fff5643.hsaco
    size: 23168
    sha256: be57954b3fff5643a49deea6b2cbea339d03ef04e8083d141a4d4a7ed3078fcd
    symbol: prefill_prepare
    threads: 256
    shared_bytes: 3072
    scratch_bytes: 0
    source_hash: 79debd409d023dcde3859cae0cd9fc3677417870c46e88c72ef2a9f831571b1a
    toolchain: triton 3.8.0
    parameters: q.ptr:*bf16 q.gap:i64 q.head:i64 q.token:i32 k.ptr:*bf16 k.gap:i64 k.head:i64 k.token:i32 g.ptr:*bf16 g.gap:i64 g.head:i64 g.token:i32 beta.ptr:*i16 beta.gap:i64 beta.head:i64 beta.token:i32 beta.channel:i32 beta.kind:i32 rule.a_log.ptr:*i16 rule.a_log.row:i32 rule.a_log.column:i32 rule.a_log.kind:i32 rule.bias.ptr:*i16 rule.bias.row:i32 rule.bias.column:i32 rule.bias.kind:i32 rule.lower_bound:fp32 rule.softplus_beta:fp32 rule.softplus_threshold:fp32 rule.beta_gain:fp32 rule.normalize:i32 rule.norm_eps:fp32 rule.scale:fp32 factors:*bf16 decays:*fp32 batch.starts.ptr:*i32 batch.starts.row:i32 batch.starts.column:i32 batch.slots.ptr:*i32 batch.slots.row:i32 batch.slots.column:i32 batch.resume.ptr:*i8 batch.resume.row:i32 batch.resume.column:i32 batch.accepted.ptr:*i32 batch.accepted.row:i32 batch.accepted.column:i32 batch.slot_columns:i32 batch.sequences:i32 batch.tokens:i32 batch.length:i32 batch.pad_slot:i32 batch.compute_padded:i32 cuts.offsets.ptr:*i32 cuts.offsets.row:i32 cuts.offsets.column:i32 cuts.unit:i32 cuts.multiple:i32 cuts.at_start:i32 cuts.at_end:i32 heads:i32 group:i32 admits_scan:i32
  c55d507d1d0e8382:
    file: prefill_scan-258a9547c5b4bd60.hsaco
    size: 14776
    sha256: 258a9547c5b4bd60efdfa90d331458d6fb668ae2285f3579e15d51ff954e50b9
    symbol: prefill_scan
    threads: 256
    shared_bytes: 4096
    scratch_bytes: 0
    source_hash: c55d507d1d0e83822e99659e257f642dca56d31ebffd3a470e23d7955cbbcbc9
    toolchain: triton 3.8.0
    parameters: v.ptr:*bf16 v.gap:i64 v.head:i64 v.token:i32 out.ptr:*bf16 out.gap:i64 out.head:i64 out.token:i32 initial.ptr:*i16 initial.slot:i64 initial.head:i64 initial.slots:i32 initial.kind:i32 final.ptr:*i16 final.slot:i64 final.head:i64 final.slots:i32 final.kind:i32 checkpoints.ptr:*i16 checkpoints.slot:i64 checkpoints.head:i64 checkpoints.slots:i32 checkpoints.kind:i32 history.ptr:*bf16 history.slot:i64 history.head:i64 history.slots:i32 factors:*bf16 decays:*fp32 batch.starts.ptr:*i32 batch.starts.row:i32 batch.starts.column:i32 batch.slots.ptr:*i32 batch.slots.row:i32 batch.slots.column:i32 batch.resume.ptr:*i8 batch.resume.row:i32 batch.resume.column:i32 batch.accepted.ptr:*i32 batch.accepted.row:i32 batch.accepted.column:i32 batch.slot_columns:i32 batch.sequences:i32 batch.tokens:i32 batch.length:i32 batch.pad_slot:i32 batch.compute_padded:i32 cuts.offsets.ptr:*i32 cuts.offsets.row:i32 cuts.offsets.column:i32 cuts.unit:i32 cuts.multiple:i32 cuts.at_start:i32 cuts.at_end:i32 heads:i32 in_place:i32
oversized:
  5ca8d23f94cc24bb: {shared_bytes: 70000, toolchain: triton 3.8.0}
