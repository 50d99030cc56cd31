# Written by kda-aot build. Serving reads index.json, which is derived from this file.
format: 1
target: sm80
buckets:
- variant: recurrent k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk state=fp32 sink=fp32 store=final
  heads: 4
  key_heads: 4
  plans:
  - {sequences: 1, tokens: 1, origin: measured, ran: true, microseconds: 1.5, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 0, num_warps: 1}}, sources: [b289bdc5a03955ff], gpu: Sample GPU, toolchain: 'triton 3.8.0, ptxas 12.9', search: '0000000000000000'}
  - {sequences: 4, tokens: 4, origin: nearest, ran: true, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 0, num_warps: 1}}, sources: [b289bdc5a03955ff], gpu: Sample GPU}
  - {sequences: 16, tokens: 16, origin: nearest, ran: true, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 0, num_warps: 1}}, sources: [b289bdc5a03955ff], gpu: Sample GPU}
  - {sequences: 128, tokens: 128, origin: nearest, ran: true, algorithm: recurrent, configs: {recurrent: {BLOCK_V: 4, PREFETCH: 0, num_warps: 1}}, sources: [b289bdc5a03955ff], gpu: Sample GPU}
binaries:
  b289bdc5a03955ff:
    file: recurrent-fdd107270775cf7e.cubin
    size: 15472
    sha256: fdd107270775cf7e54973b788a6d12b1edff2c253604da7ca3a829b56e6a53a1
    symbol: recurrent
    threads: 32
    shared_bytes: 128
    scratch_bytes: 0
    source_hash: b289bdc5a03955ff6516825f284c4922973ca5c3f70bd5a7c99593ef2d80fa66
    toolchain: triton 3.8.0, ptxas 12.9
    parameters: q.ptr:*bf16 q.gap:i64 q.head:i64 q.token:i32 k.ptr:*bf16 k.gap:i64 k.head:i64 k.token:i32 v.ptr:*bf16 v.gap:i64 v.head:i64 v.token:i32 g.ptr:*bf16 g.gap:i64 g.head:i64 g.token:i32 beta.ptr:*i16 beta.gap:i64 beta.head:i64 beta.token:i32 beta.channel:i32 beta.kind:i32 out.ptr:*bf16 out.gap:i64 out.head:i64 out.token:i32 rule.a_log.ptr:*i16 rule.a_log.row:i32 rule.a_log.column:i32 rule.a_log.kind:i32 rule.bias.ptr:*i16 rule.bias.row:i32 rule.bias.column:i32 rule.bias.kind:i32 rule.lower_bound:fp32 rule.softplus_beta:fp32 rule.softplus_threshold:fp32 rule.beta_gain:fp32 rule.normalize:i32 rule.norm_eps:fp32 rule.scale:fp32 source.ptr:*fp32 source.slot:i64 source.head:i64 source.slots:i32 sink.ptr:*fp32 sink.slot:i64 sink.head:i64 sink.slots:i32 batch.starts.ptr:*i32 batch.starts.row:i32 batch.starts.column:i32 batch.slots.ptr:*i32 batch.slots.row:i32 batch.slots.column:i32 batch.resume.ptr:*i8 batch.resume.row:i32 batch.resume.column:i32 batch.accepted.ptr:*i32 batch.accepted.row:i32 batch.accepted.column:i32 batch.slot_columns:i32 batch.sequences:i32 batch.tokens:i32 batch.length:i32 batch.pad_slot:i32 batch.compute_padded:i32 steps.rows.ptr:*i32 steps.rows.row:i32 steps.rows.column:i32 steps.parents.ptr:*i32 steps.parents.row:i32 steps.parents.column:i32 steps.stride:i64 steps.limit:i32 steps.pad_row:i32 steps.by_token:i32 heads:i32 group:i32 in_place:i32
oversized: {}
