format: 1
models:
- name: Solar Open 2
  heads: 64
  key_heads: 64
  key_size: 128
  value_size: 128
  gate: softplus
  decay: per_channel
  dtype: bf16
  state_dtypes: [fp32, bf16]
  conv_width: 4
  norm_activation: sigmoid
  tp: [1, 2, 4, 8]
  activated_gates: true
