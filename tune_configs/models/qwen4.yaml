format: 1
models:
- &small
  name: Qwen4 with 32 value heads
  heads: 32
  key_heads: 16
  key_size: 128
  value_size: 128
  gate: softplus
  decay: per_head
  dtype: bf16
  state_dtypes: [fp32, bf16]
  conv_width: 4
  norm_activation: sigmoid
  tp: [1, 2, 4, 8]
- <<: *small
  name: Qwen4 with 48 value heads
  heads: 48
