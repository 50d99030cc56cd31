format: 1
arch: [sm90, gfx942]
models:
- name: sample
  heads: 32
  key_heads: 16
  key_size: 64
  value_size: 96
  gate: bounded
  decay: per_head
  dtype: fp16
  state_dtypes: [fp32, bf16]
  conv_width: 3
  conv_dtype: bf16
  lower_bound: -5
  norm_activation: silu
  norm_eps: 1e-5
  chunk_size: 32
  tp: [2, 4]
variants:
- {variant: prefill k=64 v=64 dtype=fp16 gate=log g=fp32 layout=vk history=0, heads: 8, key_heads: 4, chunk_size: 64}
