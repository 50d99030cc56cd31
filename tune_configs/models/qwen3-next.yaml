format: 1
models:
- name: Qwen3-Next-80B
  heads: 32
  key_heads: 16
  key_size: 128
  value_size: 128
  gate: softplus
  decay: per_head
  dtype: bf16
  state_dtypes: [fp32, bf16]
  conv_width: 4
  norm_activation: silu
  tp: [1, 2, 4, 8]
