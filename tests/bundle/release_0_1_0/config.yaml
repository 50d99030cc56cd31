format: 1
arch: [sm80]
variants:
- {variant: recurrent k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk state=fp32 sink=fp32 store=final, heads: 4}
