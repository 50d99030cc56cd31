format: 1
models:
- name: OLMo-Hybrid-7B
  heads: 30
  key_heads: 30
  key_size: 96
  value_size: 192
  gate: softplus
  decay: per_head
  dtype: bf16
  state_dtypes: [fp32, bf16]
  conv_width: 4
  norm_activation: silu
  tp: [1, 2]
