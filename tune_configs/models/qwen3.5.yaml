format: 1
models:
- &small
  name: Qwen3.5 0.8B and 2B
  heads: 16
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
- <<: *small
  name: Qwen3.5 4B, 9B and 35B
  heads: 32
- <<: *small
  name: Qwen3.5 27B
  heads: 48
- <<: *small
  name: Qwen3.5 122B and 397B
  heads: 64
